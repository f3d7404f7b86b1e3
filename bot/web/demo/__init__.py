"""The demo: a phone simulator in the browser, over a business on a scratch database."""
