"""Settings: forms for daily changes. Each publishes a version, as an edit to the files would."""
