"""Actions that belong to no one feature. A new feature is first a flow that is made of these."""
