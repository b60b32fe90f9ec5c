"""From cues to sound: the engines, the cast, and the narrator that keeps ahead of the mixer."""
