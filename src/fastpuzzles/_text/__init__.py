"""The reader: from text to boards, for any puzzle. `reader.py` is the way in."""
