"""Queues, documents, invitations and approvals: the actions that flows call."""
