intents:
  invite_friend:
    keywords: convidar
    phrases: convidar (um|uma|meu|minha) (amigo|amiga) | código para (um|uma|meu|minha) (amigo|amiga)
