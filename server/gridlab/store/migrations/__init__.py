"""Alembic's steps from one schema to the next. A step that has been released never changes."""
