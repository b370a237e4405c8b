"""From a gang to a list that states everything, a spreadsheet, or text for a chat."""
