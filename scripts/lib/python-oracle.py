"""Reads a JSON line of [pattern, texts] at a time; prints whether each text matches, or null for a bad pattern."""
import json
import re
import sys
import warnings

warnings.simplefilter("ignore")
for line in sys.stdin.buffer:
    source, texts = json.loads(line)
    try:
        pattern = re.compile(source)
    except (re.error, OverflowError, ValueError):
        print("null")
        continue
    try:
        print(json.dumps([bool(pattern.match(text)) for text in texts]))
    except SystemError:  # Python 3.11 fails on some possessive loops over groups.
        print('"crash"')
