"""The one door out: the gate, wording, and the queue of messages to each contact."""
