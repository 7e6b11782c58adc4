"""The attentional cascade: a sequence of stages that rejects most windows cheaply."""
