"""What the editor asks for: generated worlds, and playing by hand."""

from fastapi import APIRouter

router = APIRouter(tags=["designing"])
