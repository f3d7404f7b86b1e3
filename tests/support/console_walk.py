"""Finding every route of the console from the application itself, with real rows to put in their paths."""

from bot.features.booking import staff_classes
from bot.features.users import access
from bot.web.console.routes import routes

OPEN_TO_ALL = {"console.static", "console.welcome", "console.sign_in"}
MARKUP = "<img src=x onerror=alert(1)>"
SECRETS = ("Zelda", "Quillfeather", "xylophone", "Harbor", "Wilhelmina")


class Walk:
    def __init__(self, site):
        self.site = site
        site.play("ana> yoga tomorrow 6pm\nana> y\nana> Zelda Quillfeather\nana> a person please")
        site.play(f"ana> xylophone {MARKUP} {'w' * 200}\nben> {MARKUP}")
        [booking] = site.bookings("ana")
        colleague = access.invite(site.runtime, site.tenant, "Wilhelmina", "staff")
        self.parts = {
            "contact": booking.contact,
            "booking": booking.id,
            "class_": booking.class_id,
            "user": colleague.id,
            "name": "greeting",
        }
        tomorrow = site.tenant.business.local(booking.start).date()
        self.parts["absence"] = staff_classes.mark_absent(site.runtime, site.tenant, "Ines", tomorrow, tomorrow).id
        self.secrets = (*SECRETS, booking.reference, site.stage.address_of("ana")[-7:])
        declared = {route.endpoint: route for route in routes()}
        rules = [rule for rule in site.app.url_map.iter_rules() if rule.rule.startswith("/console")]
        assert {rule.endpoint for rule in rules} - declared.keys() == OPEN_TO_ALL, "a route has gone round the guard"
        found = [(declared[rule.endpoint], rule) for rule in rules if rule.endpoint in declared]
        self.routes = sorted(found, key=lambda pair: (pair[0].method, pair[0].endpoint == "console.sign_out"))

    def path_of(self, rule):
        return rule.build({name: self.parts.get(name, 1) for name in rule.arguments})[1]

    def each(self, client, **fields):
        for route, rule in self.routes:
            data = fields if route.method == "POST" else None
            with client.open(self.path_of(rule), method=route.method, data=data) as response:
                yield route, rule, response

    def leaks(self, response):
        return [secret for secret in self.secrets if secret.encode() in response.data]
