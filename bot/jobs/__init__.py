"""Claiming due jobs and running them."""
