"""A table's title as a file name that is safe on any system."""

from pathvalidate import sanitize_filename

# Any system allows dots and marks of text direction, but they can hide a file or disguise its ending.
_MISLEADING = dict.fromkeys([ord("."), *range(0x202A, 0x202F), *range(0x2066, 0x206A)], " ")


def file_name(title: str, ending: str) -> str:
    stem = sanitize_filename(title.translate(_MISLEADING).strip(" -~"), " ", max_len=200)
    return f"{' '.join(stem.split()) or 'Storybook'}.{ending}"
