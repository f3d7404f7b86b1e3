"""What a workspace can teach with data alone."""

ITALIAN_PACK = """\
shorthand:
  domani: dmn
common_words: vorrei alle per favore grazie ciao sono il la un una
neutral_words: ok no
values:
  days_ahead: {0: oggi, 1: domani}
  language: {it: italiano, en: inglese}
grammar:
  yes: sì | va bene
  no: no
  courtesy: per favore | grazie
  date: <days_ahead> | <weekday>
  clock: alle <hour> (:<minute>)?
intents:
  book:
    phrases: prenotare
  opt_out:
    phrases: non scrivetemi più
"""

ITALIAN_CATALOG = r"""
msgid "{{ business.name }}. Reply STOP to opt out."
msgstr "{{ business.name }}. Per disiscriverti, rispondi STOP."

msgid "{{ choices }}\nReply with a number{% if more %}, or MORE for other times{% endif %}."
msgstr "{{ choices }}\nRispondi con un numero."

msgid "{{ choice.title }} {{ choice.when }}{% if choice.staff %} with {{ choice.staff }}{% endif %}"
msgstr "{{ choice.title }} {{ choice.when }}{% if choice.staff %} con {{ choice.staff }}{% endif %}"

msgid "What's your name?"
msgstr "Come ti chiami?"
"""

GIFT_WORDS = """\
shorthand:
  tomorrow: morra
synonyms: boxing, sparring
intents:
  gift_card:
    phrases: gift (card|voucher)
"""

GIFT_FLOW = """\
flow: gift_card
about: Tells clients where to buy a gift card.
starts:
  intent: gift_card
steps:
  tell:
    say: {en: Gift cards are sold at the desk., es: Vendemos tarjetas regalo en recepción.}
"""


def test_a_whole_new_language(talk):
    files = {"locales/it/words.yaml": ITALIAN_PACK, "locales/it/messages.po": ITALIAN_CATALOG}
    talk("languages: [en, it]\n", files).play("""
        gio> vorrei prenotare yoga dmn
        expect gio message.received language=it intent=book
        gio< 1. Yoga gio 11 mar, 18:00 con Ines ... Rispondi con un numero ... Per disiscriverti
        gio> venerdì alle 18
        # What the catalog leaves out is said in the first language.
        gio< Fri, Mar 12, 6:00 PM ... Reply Y to book
        gio> va bene grazie
        expect gio booking.confirmed service=yoga start=2027-03-12T18:00
        gio< Come ti chiami?
        gio> non scrivetemi più
        expect gio consent.revoked
    """)


def test_its_own_words(talk):
    talk(files={"locales/en/ours.yaml": GIFT_WORDS}).play("""
        sam> yoga morra 6pm
        expect sam hold.placed service=yoga start=2027-03-11T18:00
        kit> sparring on friday
        expect kit hold.placed service=boxing start=2027-03-12T19:00
    """)


def test_its_own_intent_with_a_flow_for_it(talk):
    files = {
        "locales/en/ours.yaml": GIFT_WORDS,
        "locales/es/ours.yaml": "intents:\n  gift_card:\n    phrases: (tarjeta|tarjetas) de? regalo\n",
        "flows/gift_card.yaml": GIFT_FLOW,
    }
    talk("languages: [en, es]\n", files).play("""
        sam> yoga tomorrow 6pm
        sam> do you sell a gift voucher?
        sam< Gift cards are sold at the desk. ... Reply Y to book
        ana> tienen tarjetas de regalo?
        ana< Vendemos tarjetas regalo
    """)
