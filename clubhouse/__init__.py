"""What spans the apps: home, the club's page, members, files that hold a campaign, and the installation."""
