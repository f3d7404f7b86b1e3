intents:
  invite_friend:
    keywords: einladen
    phrases: (freund|freundin|jemanden) einladen | code für (einen|eine|meinen|meine) (freund|freundin)
