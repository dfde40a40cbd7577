"""A review as people read it, in a terminal or as a page. A load test's report is the same kind of page."""
