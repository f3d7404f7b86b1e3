# "Can I bring a friend?" is left to mean a second seat on the client's own booking.
intents:
  invite_friend:
    keywords: invite | bring a friend
    phrases: invite (a|my) (friend|mate|partner) | (code|invite|invitation) for (a|my) friend
