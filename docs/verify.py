"""Checks the dice and the digest of a finished game's record, as dice.md describes."""

import hashlib
import hmac
import json
import sys
from pathlib import Path


def face(seed: bytes, message: bytes) -> int:
    while True:
        message = hmac.digest(seed, message, "sha256")
        for byte in message:
            if byte < 252:
                return byte % 6 + 1


def fault(path: Path) -> str | None:
    record = json.loads(path.read_text(encoding="utf-8-sig"))
    if "seed" not in record["fairness"]:
        return "the seed is not revealed until the game ends"
    seed = bytes.fromhex(record["fairness"]["seed"])
    if hashlib.sha256(seed).hexdigest() != record["fairness"]["commitment"]:
        return "the seed does not match the commitment"

    used = []
    for step in record["steps"] + record["undone"]:
        for place, shown in enumerate(step.get("dice", [])):
            counter = step["roll"]["counter"] + place
            interaction = int(step["roll"]["interaction"])
            message = counter.to_bytes(8, "big") + interaction.to_bytes(8, "big")
            if shown != face(seed, message):
                return f"die number {counter} is not the seed's"
            used.append(counter)
        for label, shown in step.get("hidden", {}).items():
            if shown != face(seed, f"hidden/{label}".encode()):
                return f"what was hidden under {label!r} is not the seed's"
    if sorted(used) != list(range(len(used))):
        return "a die was skipped, or used twice"

    keys = ("cast", "game", "goal", "house_rules", "steps", "style", "undone")
    covered = {key: record[key] for key in keys if key in record}
    compact = (",", ":")
    text = json.dumps(covered, sort_keys=True, separators=compact, ensure_ascii=False)
    if hashlib.sha256(text.encode()).hexdigest() != record["fairness"]["digest"]:
        return "the digest does not match"
    return None


if __name__ == "__main__":
    sys.exit(fault(Path(sys.argv[1])))
