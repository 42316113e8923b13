"""The exact answers: optimal values, any policy's values, grades and diagnostics."""
