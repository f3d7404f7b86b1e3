"""What staff can do with clients and their threads, and how staff are alerted."""
