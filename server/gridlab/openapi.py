"""Print the OpenAPI description, from which the page's types are generated."""

import json
from pathlib import Path

from gridlab.api.app import create_app
from gridlab.limits import Limits
from gridlab.store.database import Database

if __name__ == "__main__":
    unopened = Database(Path())
    print(json.dumps(create_app(unopened, Limits()).openapi(), indent=2))
