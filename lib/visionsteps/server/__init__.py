"""The launcher, authentication, and the limits on connections and uploads."""
