"""Claiming jobs as they fall due, and running them on threads or through RQ."""
