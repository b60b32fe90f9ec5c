"""The companion as a spirit: it answers from one story, on cards that it really holds."""
