"""Made-up profiles to train and test with. No real profile is ever used."""

from nlu_training.augment.mock_profiles.profiles import MockProfiles

__all__ = ["MockProfiles"]
