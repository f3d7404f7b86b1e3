"""What a business is: its settings, services and timetable, and the ways that owners write them."""
