"""Reading, checking and publishing an owner's folder."""
