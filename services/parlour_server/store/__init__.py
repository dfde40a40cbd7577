"""Where sessions are kept. A store holds bytes, and knows no game and no session rule."""
