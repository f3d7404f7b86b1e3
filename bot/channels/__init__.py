"""One small module for each provider, behind one interface."""
