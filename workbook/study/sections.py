"""Where the review pages explain each kind of problem."""

import re

from workbook.topics import TOPICS, topic_of_kinds

# Headings of the topic pages. A kind that is not listed points to the top of its topic's "What to know".
HEADINGS = {
    "The inverse": ["inverse"],
}
_HEADING_OF = {kind: heading for heading, kinds in HEADINGS.items() for kind in kinds}


def section_of(kind: str) -> dict[str, str]:
    topic, heading = topic_of_kinds()[kind], _HEADING_OF.get(kind)
    anchor = "-".join(re.findall(r"[\w-]+", (heading or "What to know").lower()))
    return {"topic": topic, "anchor": anchor, "title": heading or TOPICS[topic].title}
