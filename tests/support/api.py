"""The API over a stage."""

from datetime import timedelta

from bot.environment import Environment
from bot.features.connect.keys import make_key
from bot.web.api.app import api_routes
from tests.support.console import Site


class Api(Site):
    def __init__(self, talk):
        super().__init__(talk)
        self.app.register_blueprint(api_routes(self.runtime))
        self.token = self.key("all")

    def key(self, *scopes, per_second=100_000, business=None):
        business, now = business or self.tenant.business.id, self.stage.now
        return self.runtime.database.write(lambda db: make_key(db, business, "Planner", scopes, per_second, now))[1]

    def with_settings(self, **variables):
        """The office is then a real one, which calls out."""
        self.runtime.environment = Environment(variables)

    def request(self, method, path, token=None, once=None, **options):
        headers = {"Authorization": f"Bearer {token or self.token}"} | ({"Idempotency-Key": once} if once else {})
        return self.app.test_client().open(f"/api/v1{path}", method=method, headers=headers, **options)

    def get(self, path, token=None, **query):
        query = {name.removesuffix("_"): value for name, value in query.items()}
        return self.request("GET", path, token, query_string=query)

    def post(self, path, token=None, once=None, **body):
        return self.request("POST", path, token, once, json=body)

    def every_page(self, path, **query):
        items, cursor = [], {}
        while True:
            page = self.get(path, **query, **cursor).json
            items += page["items"]
            if not page["next"]:
                return items
            cursor = {"cursor": page["next"]}

    def number(self, name):
        return self.stage.address_of(name)

    def skip(self, **length):
        """Time passes as if the server were stopped, and then what is due is done."""
        self.stage.now += timedelta(**length)
        self.stage.wait(timedelta())


def refusal(response):
    """Its status, and the fields that it names."""
    return response.status_code, *(problem["field"] for problem in response.json["errors"])
