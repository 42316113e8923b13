"""Lessons: Markdown files whose steps drive the playground."""
