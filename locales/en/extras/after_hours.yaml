grammar:
  urgent: urgent | urgently | emergency
  not_urgent: (not|no|nothing|non) (an|a|that|so|very|super|too|really)? (urgent|emergency) | emergency contact
