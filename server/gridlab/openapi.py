"""Print the OpenAPI description, from which the page's types are generated."""

import json

from gridlab.api.app import create_app

if __name__ == "__main__":
    print(json.dumps(create_app().openapi(), indent=2))
