"""What Textdesk does, one package for each feature. `bot/registry.py` lists them."""
