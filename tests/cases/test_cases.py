import pytest
import yaml

from harness.cases import FOLDER, NOW, describe, read_cases, read_profiles

EXPECTED_FAILURES = yaml.safe_load((FOLDER / "expected_failures.yaml").read_bytes())


@pytest.fixture(scope="module")
def users(services):
    return {name: services.new_user(lists) for name, lists in read_profiles().items()}


@pytest.mark.parametrize("name", sorted(path.stem for path in FOLDER.glob("*.tsv")))
def test_cases_through_both_services(services, users, name):
    """A case that comes right must leave the list too, or it could fail again unseen."""
    wrong = []
    for case in read_cases(FOLDER / f"{name}.tsv"):
        body = {"text": case.text, "now": NOW, **case.fields}
        reply = services.post("/parse", users.get(case.profile), body)
        if reply.is_error or not case.judge(reply.json()).right:
            wrong.append(case.name)
            print(f"- {case.name!r}  # {reply.text if reply.is_error else describe(reply.json())}")
    assert sorted(wrong) == sorted(EXPECTED_FAILURES.get(name, []))
