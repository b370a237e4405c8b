"""Finding the database, and running a private PostgreSQL."""
