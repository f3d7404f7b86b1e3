"""Claiming jobs and running them, on threads or through RQ."""
