# Changing who is coming to a booking, in English.
# A match with <joining> or <leaving> gives a difference, and any other the new total.

lists:
  joining: bring | add | include | (is|are|will be|wants to|would like to)? (come|coming|join|joining)
  leaving:
    - (can not|will not|can no longer|(is|are) (not|no longer) (able to|going to)|(is|are) unable to) (be able to)?
      (make it|come|go|attend|join|be (there|coming))
    - (is|are) (not|no longer) (coming|going|joining) | (dropped|pulled|backed) out | bailed | (is|are) (sick|ill)
    - less | fewer | minus | remove | drop | take off | cancel
  seats: person | people | spot | spots | seat | seats | place | places | guest | guests | friend | friends | of us
  some_of_us: <count> of (us|them|my friends|the (kids|group)) | (my|our|a) <person> <name>? | ^ (he|she)

intents:
  change_party:
    phrases:
      - <some_of_us> <leaving> | <count> <leaving> (<seats>|$) | <leaving> <count> (of (the|my|our))? <seats>
      - <count> <seats> <leaving> $ | ^ <leaving> (my|our) <person> $
      - (can|could|may|<want>|ok to|ok if|will) (i|we|you)? also? <joining> (<people>|someone|<count> (more|extra)?
        <seats>)
      - <joining> (<count> (more|extra)|another|an extra|a plus one) (<seats>|$) | ^ <joining> <people>
      - (my|our|a) <person> <name>? <joining> (us|me|along)? (too|as well|with me|also)
      - (can|could) (my|our|a) <person> <name>? <joining>
      - (only|just) (be)? <count> (of us|people) | (only|just) <count> (now|coming) | (we are|there are) <count> now
      - (make|change) (it|that|the booking|my booking) (to|for)? <count> (people|person|spots|seats|of us)
      - <count> of us now | (but|actually|it is|it will be|be) (just|only) <sender> $ | (just|only) <sender> (now|then)
      - number of people ,? (it is|should be|we are) <count>
      - (only|just) <count> (dog|dogs|cat|cats|pet|kid|kids|child|person|spot|spots) now
    unless:
      - (is|are) (sick|ill) ,? (so|and)? (i|we) (can not|will not|have to|need to|am not|are not)
