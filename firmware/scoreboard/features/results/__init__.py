"""Recording a match's result in the night and the statistics, and showing it."""
