"""The site's state, and the only code that knows how it is stored.

`store.Store` is the way in. A running daemon uses it through `follower.Follower`, and policy sees
nothing of it but a snapshot.
"""
