"""The real engine on a scratch database and a virtual clock, for chats, tests and the simulator."""
