# Passes, credit, cards and payment links, in French.

lists:
  pass: forfait | forfaits | abonnement | crédits | carnet
  refund_due: (où (en)? est|quand arrive|pas reçu) (mon|le) remboursement

intents:
  balance:
    keywords: (mon|mes)? (solde|crédits|forfait)
    phrases: mon solde | combien de (crédits|cours|séances) ... (reste|restent) | quand expire mon <pass>
  buy_pass:
    keywords: acheter
    phrases: (acheter|renouveler|recharger) (un|le|mon|des)? <pass>
  gift_pass:
    keywords: offrir | cadeau
    phrases: offrir (un|des)? <pass> | <pass> en cadeau
  share_pass:
    keywords: partager
    phrases: partager (mon|mes|le)? <pass>
  unshare_pass:
    keywords: dissocier
    phrases: (retirer|enlever) ... de mon <pass>
  pause_pass:
    phrases: (suspendre|geler) (mon|le)? <pass> | mon <pass> en pause
  resume_pass:
    keywords: reprendre
    phrases: (reprendre|réactiver) (mon|le)? <pass>
  forget_card:
    phrases: (oublier|oublie|oubliez|supprimer|effacer) (ma|la)? carte
  pay_link:
    keywords: lien | payer
    phrases:
      - (nouveau|autre) lien | lien de paiement | (renvoie|renvoyez|renvoyer) (moi)? le lien | pas reçu (le|de) lien
      - (lien|paiement|carte) (ne)? (marche|fonctionne|passe|s'ouvre) (pas|plus) | carte (a été|est)? refusée
  my_payments:
    keywords: (mon|un) reçu
    phrases: j'ai (déjà)? payé $ | combien je (vous)? dois $ | reste à payer | reçu mon paiement | (avoir|envoyer) (un|le|mon) reçu
  my_refund:
    phrases: <refund_due>
  refund_policy:
    phrases: remboursable | (politique|conditions|frais) (d'annulation|de remboursement)
  human:
    unless: <refund_due>
