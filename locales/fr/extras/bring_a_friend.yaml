intents:
  invite_friend:
    keywords: inviter
    phrases: inviter (un|une|mon|ma) (ami|amie|copain|copine) | code pour (un|une|mon) (ami|amie)
