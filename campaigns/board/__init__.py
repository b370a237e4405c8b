"""What a campaign's page shows. Each reader here takes one query, however busy the campaign."""
