from tests.campaigns.cast import campaign

__all__ = ["campaign"]
