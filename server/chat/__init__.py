"""The adapter for front ends that speak OpenAI's chat completions."""
