"""Worlds to and from files."""

from fastapi import APIRouter

router = APIRouter(tags=["files"])
