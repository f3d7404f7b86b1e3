intents:
  invite_friend:
    keywords: invitar
    phrases: invitar a (un|una|mi) (amigo|amiga|pareja) | código para (un|una|mi) (amigo|amiga)
