import pytest
import yaml

from rules.reading import document


@pytest.fixture(scope="module", params=["CBaseLoader", "BaseLoader"])
def either_parser(request):
    """Runs a module's tests with libyaml, and as if PyYAML had been built without it."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(document, "_LOADER", getattr(yaml, request.param, yaml.BaseLoader))
        yield
