BEGIN TRANSACTION;
CREATE TABLE recall_checks (
	recommender TEXT NOT NULL, 
	day DATE NOT NULL, 
	first_day DATE NOT NULL, 
	table_name TEXT NOT NULL, 
	name TEXT NOT NULL, 
	severity TEXT NOT NULL, 
	success BOOLEAN NOT NULL, 
	observed_value TEXT NOT NULL, 
	checked_at DATETIME NOT NULL, 
	id INTEGER NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "recall_checks" VALUES('test','2026-03-02','2026-03-02','inputs','every profiled event is counted','block',1,'0 of 3 rows unexpected','2026-12-31 21:28:27.731182',1);
INSERT INTO "recall_checks" VALUES('test','2026-03-02','2026-03-02','inputs','user ids correspond between the logs','block',1,'0 of 1 rows unexpected','2026-12-31 21:28:27.731182',2);
INSERT INTO "recall_checks" VALUES('test','2026-03-02','2026-03-02','inputs','item ids correspond between the logs','block',1,'0 of 1 rows unexpected','2026-12-31 21:28:27.731182',3);
INSERT INTO "recall_checks" VALUES('test','2026-03-02','2026-03-02','inputs','ids correspond on a small day','warn',1,'0 of 1 rows unexpected','2026-12-31 21:28:27.731182',4);
INSERT INTO "recall_checks" VALUES('test','2026-03-02','2026-03-02','inputs','few matches only tie with a retrieval','warn',1,'0 of 1 rows unexpected','2026-12-31 21:28:27.731182',5);
INSERT INTO "recall_checks" VALUES('test','2026-03-02','2026-03-02','inputs','most retrievals of a match come before it','warn',1,'0 of 1 rows unexpected','2026-12-31 21:28:27.731182',6);
INSERT INTO "recall_checks" VALUES('test','2026-03-02','2026-03-02','recall_dataset','a pair has one row a day','block',1,'0 of 6 rows unexpected','2026-12-31 21:28:27.731182',7);
INSERT INTO "recall_checks" VALUES('test','2026-03-02','2026-03-02','recall_dataset','every row has its ids, time and event type','block',1,'0 of 6 rows unexpected','2026-12-31 21:28:27.731182',8);
INSERT INTO "recall_checks" VALUES('test','2026-03-02','2026-03-02','recall_dataset','there is a row for each match','block',1,'0 of 1 rows unexpected','2026-12-31 21:28:27.731182',9);
INSERT INTO "recall_checks" VALUES('test','2026-03-02','2026-03-02','recall_dataset','covered rows agree with recall_metrics','block',1,'0 of 1 rows unexpected','2026-12-31 21:28:27.731182',10);
INSERT INTO "recall_checks" VALUES('test','2026-03-02','2026-03-02','recall_metrics','keys are unique','block',1,'0 of 4 rows unexpected','2026-12-31 21:28:27.731182',11);
INSERT INTO "recall_checks" VALUES('test','2026-03-02','2026-03-02','recall_metrics','covered is at most matches','block',1,'0 of 4 rows unexpected','2026-12-31 21:28:27.731182',12);
INSERT INTO "recall_checks" VALUES('test','2026-03-02','2026-03-02','recall_metrics','recall is between 0 and 1','block',1,'0 of 4 rows unexpected','2026-12-31 21:28:27.731182',13);
INSERT INTO "recall_checks" VALUES('test','2026-03-02','2026-03-02','recall_metrics','recall lies within its interval','block',1,'0 of 4 rows unexpected','2026-12-31 21:28:27.731182',14);
INSERT INTO "recall_checks" VALUES('test','2026-03-02','2026-03-02','recall_metrics','no provider is above (all)','block',1,'0 of 4 rows unexpected','2026-12-31 21:28:27.731182',15);
INSERT INTO "recall_checks" VALUES('test','2026-03-02','2026-03-02','recall_metrics','segments'' matches sum to the total','block',1,'0 of 4 rows unexpected','2026-12-31 21:28:27.731182',16);
INSERT INTO "recall_checks" VALUES('test','2026-03-02','2026-03-02','recall_metrics','segments'' covered sum to the total','block',1,'0 of 4 rows unexpected','2026-12-31 21:28:27.731182',17);
INSERT INTO "recall_checks" VALUES('test','2026-03-02','2026-03-02','recall_metrics','every match is counted once','block',1,'0 of 1 rows unexpected','2026-12-31 21:28:27.731182',18);
INSERT INTO "recall_checks" VALUES('test','2026-03-02','2026-03-02','recall_metrics','changed files do not halve matches','block',1,'0 of 1 rows unexpected','2026-12-31 21:28:27.731182',19);
INSERT INTO "recall_checks" VALUES('test','2026-03-02','2026-03-02','recall_metrics','changed files do not halve covered','block',1,'0 of 1 rows unexpected','2026-12-31 21:28:27.731182',20);
INSERT INTO "recall_checks" VALUES('test','2026-03-02','2026-03-02','recall_funnel','passed is at most seen','block',1,'0 of 2 rows unexpected','2026-12-31 21:28:27.731182',21);
INSERT INTO "recall_checks" VALUES('test','2026-03-02','2026-03-02','recall_funnel','seen is at most matches','block',1,'0 of 2 rows unexpected','2026-12-31 21:28:27.731182',22);
INSERT INTO "recall_checks" VALUES('test','2026-03-02','2026-03-02','recall_funnel','survival is between 0 and 1','block',1,'0 of 2 rows unexpected','2026-12-31 21:28:27.731182',23);
INSERT INTO "recall_checks" VALUES('test','2026-03-02','2026-03-02','recall_providers','Shapley credit sums to the overall covered','block',1,'0 of 1 rows unexpected','2026-12-31 21:28:27.731182',24);
INSERT INTO "recall_checks" VALUES('test','2026-03-02','2026-03-02','recall_providers','credit lies between sole and covered','block',1,'0 of 1 rows unexpected','2026-12-31 21:28:27.731182',25);
INSERT INTO "recall_checks" VALUES('test','2026-03-02','2026-03-02','recall_misses','every miss has one reason','block',1,'0 of 2 rows unexpected','2026-12-31 21:28:27.731182',26);
INSERT INTO "recall_checks" VALUES('test','2026-03-02','2026-03-02','recall_curves','a curve rises, and ends at most at recall','block',1,'0 of 4 rows unexpected','2026-12-31 21:28:27.731182',27);
INSERT INTO "recall_checks" VALUES('test','2026-03-03','2026-03-03','inputs','every profiled event is counted','block',1,'0 of 3 rows unexpected','2026-12-31 21:28:31.850294',28);
INSERT INTO "recall_checks" VALUES('test','2026-03-03','2026-03-03','inputs','user ids correspond between the logs','block',1,'0 of 1 rows unexpected','2026-12-31 21:28:31.850294',29);
INSERT INTO "recall_checks" VALUES('test','2026-03-03','2026-03-03','inputs','item ids correspond between the logs','block',1,'0 of 1 rows unexpected','2026-12-31 21:28:31.850294',30);
INSERT INTO "recall_checks" VALUES('test','2026-03-03','2026-03-03','inputs','ids correspond on a small day','warn',1,'0 of 1 rows unexpected','2026-12-31 21:28:31.850294',31);
INSERT INTO "recall_checks" VALUES('test','2026-03-03','2026-03-03','inputs','few matches only tie with a retrieval','warn',1,'0 of 1 rows unexpected','2026-12-31 21:28:31.850294',32);
INSERT INTO "recall_checks" VALUES('test','2026-03-03','2026-03-03','inputs','most retrievals of a match come before it','warn',1,'0 of 1 rows unexpected','2026-12-31 21:28:31.850294',33);
INSERT INTO "recall_checks" VALUES('test','2026-03-03','2026-03-03','recall_dataset','a pair has one row a day','block',1,'0 of 6 rows unexpected','2026-12-31 21:28:31.850294',34);
INSERT INTO "recall_checks" VALUES('test','2026-03-03','2026-03-03','recall_dataset','every row has its ids, time and event type','block',1,'0 of 6 rows unexpected','2026-12-31 21:28:31.850294',35);
INSERT INTO "recall_checks" VALUES('test','2026-03-03','2026-03-03','recall_dataset','there is a row for each match','block',1,'0 of 1 rows unexpected','2026-12-31 21:28:31.850294',36);
INSERT INTO "recall_checks" VALUES('test','2026-03-03','2026-03-03','recall_dataset','covered rows agree with recall_metrics','block',1,'0 of 1 rows unexpected','2026-12-31 21:28:31.850294',37);
INSERT INTO "recall_checks" VALUES('test','2026-03-03','2026-03-03','recall_metrics','keys are unique','block',1,'0 of 4 rows unexpected','2026-12-31 21:28:31.850294',38);
INSERT INTO "recall_checks" VALUES('test','2026-03-03','2026-03-03','recall_metrics','covered is at most matches','block',1,'0 of 4 rows unexpected','2026-12-31 21:28:31.850294',39);
INSERT INTO "recall_checks" VALUES('test','2026-03-03','2026-03-03','recall_metrics','recall is between 0 and 1','block',1,'0 of 4 rows unexpected','2026-12-31 21:28:31.850294',40);
INSERT INTO "recall_checks" VALUES('test','2026-03-03','2026-03-03','recall_metrics','recall lies within its interval','block',1,'0 of 4 rows unexpected','2026-12-31 21:28:31.850294',41);
INSERT INTO "recall_checks" VALUES('test','2026-03-03','2026-03-03','recall_metrics','no provider is above (all)','block',1,'0 of 4 rows unexpected','2026-12-31 21:28:31.850294',42);
INSERT INTO "recall_checks" VALUES('test','2026-03-03','2026-03-03','recall_metrics','segments'' matches sum to the total','block',1,'0 of 4 rows unexpected','2026-12-31 21:28:31.850294',43);
INSERT INTO "recall_checks" VALUES('test','2026-03-03','2026-03-03','recall_metrics','segments'' covered sum to the total','block',1,'0 of 4 rows unexpected','2026-12-31 21:28:31.850294',44);
INSERT INTO "recall_checks" VALUES('test','2026-03-03','2026-03-03','recall_metrics','every match is counted once','block',1,'0 of 1 rows unexpected','2026-12-31 21:28:31.850294',45);
INSERT INTO "recall_checks" VALUES('test','2026-03-03','2026-03-03','recall_metrics','changed files do not halve matches','block',1,'0 of 1 rows unexpected','2026-12-31 21:28:31.850294',46);
INSERT INTO "recall_checks" VALUES('test','2026-03-03','2026-03-03','recall_metrics','changed files do not halve covered','block',1,'0 of 1 rows unexpected','2026-12-31 21:28:31.850294',47);
INSERT INTO "recall_checks" VALUES('test','2026-03-03','2026-03-03','recall_funnel','passed is at most seen','block',1,'0 of 2 rows unexpected','2026-12-31 21:28:31.850294',48);
INSERT INTO "recall_checks" VALUES('test','2026-03-03','2026-03-03','recall_funnel','seen is at most matches','block',1,'0 of 2 rows unexpected','2026-12-31 21:28:31.850294',49);
INSERT INTO "recall_checks" VALUES('test','2026-03-03','2026-03-03','recall_funnel','survival is between 0 and 1','block',1,'0 of 2 rows unexpected','2026-12-31 21:28:31.850294',50);
INSERT INTO "recall_checks" VALUES('test','2026-03-03','2026-03-03','recall_providers','Shapley credit sums to the overall covered','block',1,'0 of 1 rows unexpected','2026-12-31 21:28:31.850294',51);
INSERT INTO "recall_checks" VALUES('test','2026-03-03','2026-03-03','recall_providers','credit lies between sole and covered','block',1,'0 of 1 rows unexpected','2026-12-31 21:28:31.850294',52);
INSERT INTO "recall_checks" VALUES('test','2026-03-03','2026-03-03','recall_misses','every miss has one reason','block',1,'0 of 2 rows unexpected','2026-12-31 21:28:31.850294',53);
INSERT INTO "recall_checks" VALUES('test','2026-03-03','2026-03-03','recall_curves','a curve rises, and ends at most at recall','block',1,'0 of 4 rows unexpected','2026-12-31 21:28:31.850294',54);
INSERT INTO "recall_checks" VALUES('test','2026-03-02','2026-03-02','recall_metrics','keys are unique','block',1,'0 of 4 rows unexpected','2026-12-31 21:28:31.850294',55);
INSERT INTO "recall_checks" VALUES('test','2026-03-02','2026-03-02','recall_metrics','covered is at most matches','block',1,'0 of 4 rows unexpected','2026-12-31 21:28:31.850294',56);
INSERT INTO "recall_checks" VALUES('test','2026-03-02','2026-03-02','recall_metrics','recall is between 0 and 1','block',1,'0 of 4 rows unexpected','2026-12-31 21:28:31.850294',57);
INSERT INTO "recall_checks" VALUES('test','2026-03-02','2026-03-02','recall_metrics','recall lies within its interval','block',1,'0 of 4 rows unexpected','2026-12-31 21:28:31.850294',58);
INSERT INTO "recall_checks" VALUES('test','2026-03-02','2026-03-02','recall_metrics','no provider is above (all)','block',1,'0 of 4 rows unexpected','2026-12-31 21:28:31.850294',59);
INSERT INTO "recall_checks" VALUES('test','2026-03-02','2026-03-02','recall_metrics','segments'' matches sum to the total','block',1,'0 of 4 rows unexpected','2026-12-31 21:28:31.850294',60);
INSERT INTO "recall_checks" VALUES('test','2026-03-02','2026-03-02','recall_metrics','segments'' covered sum to the total','block',1,'0 of 4 rows unexpected','2026-12-31 21:28:31.850294',61);
INSERT INTO "recall_checks" VALUES('test','2026-03-02','2026-03-02','recall_metrics','every match is counted once','block',1,'0 of 1 rows unexpected','2026-12-31 21:28:31.850294',62);
INSERT INTO "recall_checks" VALUES('test','2026-03-02','2026-03-02','recall_metrics','changed files do not halve matches','block',1,'0 of 1 rows unexpected','2026-12-31 21:28:31.850294',63);
INSERT INTO "recall_checks" VALUES('test','2026-03-02','2026-03-02','recall_metrics','changed files do not halve covered','block',1,'0 of 1 rows unexpected','2026-12-31 21:28:31.850294',64);
INSERT INTO "recall_checks" VALUES('test','2026-03-02','2026-03-02','recall_precision','hits are at most candidates','block',1,'0 of 2 rows unexpected','2026-12-31 21:28:31.850294',65);
INSERT INTO "recall_checks" VALUES('test','2026-03-04','2026-03-04','inputs','every profiled event is counted','block',1,'0 of 3 rows unexpected','2026-12-31 21:28:33.583666',66);
INSERT INTO "recall_checks" VALUES('test','2026-03-04','2026-03-04','inputs','user ids correspond between the logs','block',1,'0 of 1 rows unexpected','2026-12-31 21:28:33.583666',67);
INSERT INTO "recall_checks" VALUES('test','2026-03-04','2026-03-04','inputs','item ids correspond between the logs','block',1,'0 of 1 rows unexpected','2026-12-31 21:28:33.583666',68);
INSERT INTO "recall_checks" VALUES('test','2026-03-04','2026-03-04','inputs','ids correspond on a small day','warn',1,'0 of 1 rows unexpected','2026-12-31 21:28:33.583666',69);
INSERT INTO "recall_checks" VALUES('test','2026-03-04','2026-03-04','inputs','few matches only tie with a retrieval','warn',1,'0 of 1 rows unexpected','2026-12-31 21:28:33.583666',70);
INSERT INTO "recall_checks" VALUES('test','2026-03-04','2026-03-04','inputs','most retrievals of a match come before it','warn',1,'0 of 1 rows unexpected','2026-12-31 21:28:33.583666',71);
INSERT INTO "recall_checks" VALUES('test','2026-03-04','2026-03-02','recall_dataset','a pair has one row a day','block',1,'0 of 12 rows unexpected','2026-12-31 21:28:33.583666',72);
INSERT INTO "recall_checks" VALUES('test','2026-03-04','2026-03-02','recall_dataset','every row has its ids, time and event type','block',1,'0 of 12 rows unexpected','2026-12-31 21:28:33.583666',73);
INSERT INTO "recall_checks" VALUES('test','2026-03-04','2026-03-04','recall_dataset','there is a row for each match','block',1,'0 of 1 rows unexpected','2026-12-31 21:28:33.583666',74);
INSERT INTO "recall_checks" VALUES('test','2026-03-04','2026-03-04','recall_dataset','covered rows agree with recall_metrics','block',1,'0 of 1 rows unexpected','2026-12-31 21:28:33.583666',75);
INSERT INTO "recall_checks" VALUES('test','2026-03-04','2026-03-02','recall_metrics','keys are unique','block',1,'0 of 8 rows unexpected','2026-12-31 21:28:33.583666',76);
INSERT INTO "recall_checks" VALUES('test','2026-03-04','2026-03-02','recall_metrics','covered is at most matches','block',1,'0 of 8 rows unexpected','2026-12-31 21:28:33.583666',77);
INSERT INTO "recall_checks" VALUES('test','2026-03-04','2026-03-02','recall_metrics','recall is between 0 and 1','block',1,'0 of 8 rows unexpected','2026-12-31 21:28:33.583666',78);
INSERT INTO "recall_checks" VALUES('test','2026-03-04','2026-03-02','recall_metrics','recall lies within its interval','block',1,'0 of 8 rows unexpected','2026-12-31 21:28:33.583666',79);
INSERT INTO "recall_checks" VALUES('test','2026-03-04','2026-03-02','recall_metrics','no provider is above (all)','block',1,'0 of 8 rows unexpected','2026-12-31 21:28:33.583666',80);
INSERT INTO "recall_checks" VALUES('test','2026-03-04','2026-03-02','recall_metrics','segments'' matches sum to the total','block',1,'0 of 8 rows unexpected','2026-12-31 21:28:33.583666',81);
INSERT INTO "recall_checks" VALUES('test','2026-03-04','2026-03-02','recall_metrics','segments'' covered sum to the total','block',1,'0 of 8 rows unexpected','2026-12-31 21:28:33.583666',82);
INSERT INTO "recall_checks" VALUES('test','2026-03-04','2026-03-02','recall_metrics','every match is counted once','block',1,'0 of 2 rows unexpected','2026-12-31 21:28:33.583666',83);
INSERT INTO "recall_checks" VALUES('test','2026-03-04','2026-03-02','recall_metrics','changed files do not halve matches','block',1,'0 of 2 rows unexpected','2026-12-31 21:28:33.583666',84);
INSERT INTO "recall_checks" VALUES('test','2026-03-04','2026-03-02','recall_metrics','changed files do not halve covered','block',1,'0 of 2 rows unexpected','2026-12-31 21:28:33.583666',85);
INSERT INTO "recall_checks" VALUES('test','2026-03-04','2026-03-02','recall_funnel','passed is at most seen','block',1,'0 of 4 rows unexpected','2026-12-31 21:28:33.583666',86);
INSERT INTO "recall_checks" VALUES('test','2026-03-04','2026-03-02','recall_funnel','seen is at most matches','block',1,'0 of 4 rows unexpected','2026-12-31 21:28:33.583666',87);
INSERT INTO "recall_checks" VALUES('test','2026-03-04','2026-03-02','recall_funnel','survival is between 0 and 1','block',1,'0 of 4 rows unexpected','2026-12-31 21:28:33.583666',88);
INSERT INTO "recall_checks" VALUES('test','2026-03-04','2026-03-02','recall_providers','Shapley credit sums to the overall covered','block',1,'0 of 2 rows unexpected','2026-12-31 21:28:33.583666',89);
INSERT INTO "recall_checks" VALUES('test','2026-03-04','2026-03-02','recall_providers','credit lies between sole and covered','block',1,'0 of 2 rows unexpected','2026-12-31 21:28:33.583666',90);
INSERT INTO "recall_checks" VALUES('test','2026-03-04','2026-03-02','recall_misses','every miss has one reason','block',1,'0 of 4 rows unexpected','2026-12-31 21:28:33.583666',91);
INSERT INTO "recall_checks" VALUES('test','2026-03-04','2026-03-04','recall_curves','a curve rises, and ends at most at recall','block',1,'0 of 4 rows unexpected','2026-12-31 21:28:33.583666',92);
INSERT INTO "recall_checks" VALUES('test','2026-03-03','2026-03-03','recall_metrics','keys are unique','block',1,'0 of 4 rows unexpected','2026-12-31 21:28:33.583666',93);
INSERT INTO "recall_checks" VALUES('test','2026-03-03','2026-03-03','recall_metrics','covered is at most matches','block',1,'0 of 4 rows unexpected','2026-12-31 21:28:33.583666',94);
INSERT INTO "recall_checks" VALUES('test','2026-03-03','2026-03-03','recall_metrics','recall is between 0 and 1','block',1,'0 of 4 rows unexpected','2026-12-31 21:28:33.583666',95);
INSERT INTO "recall_checks" VALUES('test','2026-03-03','2026-03-03','recall_metrics','recall lies within its interval','block',1,'0 of 4 rows unexpected','2026-12-31 21:28:33.583666',96);
INSERT INTO "recall_checks" VALUES('test','2026-03-03','2026-03-03','recall_metrics','no provider is above (all)','block',1,'0 of 4 rows unexpected','2026-12-31 21:28:33.583666',97);
INSERT INTO "recall_checks" VALUES('test','2026-03-03','2026-03-03','recall_metrics','segments'' matches sum to the total','block',1,'0 of 4 rows unexpected','2026-12-31 21:28:33.583666',98);
INSERT INTO "recall_checks" VALUES('test','2026-03-03','2026-03-03','recall_metrics','segments'' covered sum to the total','block',1,'0 of 4 rows unexpected','2026-12-31 21:28:33.583666',99);
INSERT INTO "recall_checks" VALUES('test','2026-03-03','2026-03-03','recall_metrics','every match is counted once','block',1,'0 of 1 rows unexpected','2026-12-31 21:28:33.583666',100);
INSERT INTO "recall_checks" VALUES('test','2026-03-03','2026-03-03','recall_metrics','changed files do not halve matches','block',1,'0 of 1 rows unexpected','2026-12-31 21:28:33.583666',101);
INSERT INTO "recall_checks" VALUES('test','2026-03-03','2026-03-03','recall_metrics','changed files do not halve covered','block',1,'0 of 1 rows unexpected','2026-12-31 21:28:33.583666',102);
INSERT INTO "recall_checks" VALUES('test','2026-03-03','2026-03-03','recall_precision','hits are at most candidates','block',1,'0 of 2 rows unexpected','2026-12-31 21:28:33.583666',103);
INSERT INTO "recall_checks" VALUES('test','2026-03-03','2026-03-03','recall_dataset','a pair has one row a day','block',1,'0 of 6 rows unexpected','2026-12-31 21:28:35.452905',104);
INSERT INTO "recall_checks" VALUES('test','2026-03-03','2026-03-03','recall_dataset','every row has its ids, time and event type','block',1,'0 of 6 rows unexpected','2026-12-31 21:28:35.452905',105);
INSERT INTO "recall_checks" VALUES('test','2026-03-03','2026-03-03','recall_metrics','keys are unique','block',1,'0 of 4 rows unexpected','2026-12-31 21:28:35.452905',106);
INSERT INTO "recall_checks" VALUES('test','2026-03-03','2026-03-03','recall_metrics','covered is at most matches','block',1,'0 of 4 rows unexpected','2026-12-31 21:28:35.452905',107);
INSERT INTO "recall_checks" VALUES('test','2026-03-03','2026-03-03','recall_metrics','recall is between 0 and 1','block',1,'0 of 4 rows unexpected','2026-12-31 21:28:35.452905',108);
INSERT INTO "recall_checks" VALUES('test','2026-03-03','2026-03-03','recall_metrics','recall lies within its interval','block',1,'0 of 4 rows unexpected','2026-12-31 21:28:35.452905',109);
INSERT INTO "recall_checks" VALUES('test','2026-03-03','2026-03-03','recall_metrics','no provider is above (all)','block',1,'0 of 4 rows unexpected','2026-12-31 21:28:35.452905',110);
INSERT INTO "recall_checks" VALUES('test','2026-03-03','2026-03-03','recall_metrics','segments'' matches sum to the total','block',1,'0 of 4 rows unexpected','2026-12-31 21:28:35.452905',111);
INSERT INTO "recall_checks" VALUES('test','2026-03-03','2026-03-03','recall_metrics','segments'' covered sum to the total','block',1,'0 of 4 rows unexpected','2026-12-31 21:28:35.452905',112);
INSERT INTO "recall_checks" VALUES('test','2026-03-03','2026-03-03','recall_metrics','every match is counted once','block',1,'0 of 1 rows unexpected','2026-12-31 21:28:35.452905',113);
INSERT INTO "recall_checks" VALUES('test','2026-03-03','2026-03-03','recall_metrics','changed files do not halve matches','block',1,'0 of 1 rows unexpected','2026-12-31 21:28:35.452905',114);
INSERT INTO "recall_checks" VALUES('test','2026-03-03','2026-03-03','recall_metrics','changed files do not halve covered','block',1,'0 of 1 rows unexpected','2026-12-31 21:28:35.452905',115);
INSERT INTO "recall_checks" VALUES('test','2026-03-03','2026-03-03','recall_funnel','passed is at most seen','block',1,'0 of 2 rows unexpected','2026-12-31 21:28:35.452905',116);
INSERT INTO "recall_checks" VALUES('test','2026-03-03','2026-03-03','recall_funnel','seen is at most matches','block',1,'0 of 2 rows unexpected','2026-12-31 21:28:35.452905',117);
INSERT INTO "recall_checks" VALUES('test','2026-03-03','2026-03-03','recall_funnel','survival is between 0 and 1','block',1,'0 of 2 rows unexpected','2026-12-31 21:28:35.452905',118);
INSERT INTO "recall_checks" VALUES('test','2026-03-03','2026-03-03','recall_providers','Shapley credit sums to the overall covered','block',1,'0 of 1 rows unexpected','2026-12-31 21:28:35.452905',119);
INSERT INTO "recall_checks" VALUES('test','2026-03-03','2026-03-03','recall_providers','credit lies between sole and covered','block',1,'0 of 1 rows unexpected','2026-12-31 21:28:35.452905',120);
INSERT INTO "recall_checks" VALUES('test','2026-03-03','2026-03-03','recall_misses','every miss has one reason','block',1,'0 of 2 rows unexpected','2026-12-31 21:28:35.452905',121);
INSERT INTO "recall_checks" VALUES('test','2026-03-05','2026-03-05','inputs','every profiled event is counted','block',1,'0 of 3 rows unexpected','2026-12-31 21:28:35.452905',122);
INSERT INTO "recall_checks" VALUES('test','2026-03-05','2026-03-05','inputs','user ids correspond between the logs','block',1,'0 of 1 rows unexpected','2026-12-31 21:28:35.452905',123);
INSERT INTO "recall_checks" VALUES('test','2026-03-05','2026-03-05','inputs','item ids correspond between the logs','block',1,'0 of 1 rows unexpected','2026-12-31 21:28:35.452905',124);
INSERT INTO "recall_checks" VALUES('test','2026-03-05','2026-03-05','inputs','ids correspond on a small day','warn',1,'0 of 1 rows unexpected','2026-12-31 21:28:35.452905',125);
INSERT INTO "recall_checks" VALUES('test','2026-03-05','2026-03-05','inputs','few matches only tie with a retrieval','warn',1,'0 of 1 rows unexpected','2026-12-31 21:28:35.452905',126);
INSERT INTO "recall_checks" VALUES('test','2026-03-05','2026-03-05','inputs','most retrievals of a match come before it','warn',1,'0 of 1 rows unexpected','2026-12-31 21:28:35.452905',127);
INSERT INTO "recall_checks" VALUES('test','2026-03-05','2026-03-05','recall_dataset','a pair has one row a day','block',1,'0 of 6 rows unexpected','2026-12-31 21:28:35.452905',128);
INSERT INTO "recall_checks" VALUES('test','2026-03-05','2026-03-05','recall_dataset','every row has its ids, time and event type','block',1,'0 of 6 rows unexpected','2026-12-31 21:28:35.452905',129);
INSERT INTO "recall_checks" VALUES('test','2026-03-05','2026-03-05','recall_dataset','there is a row for each match','block',1,'0 of 1 rows unexpected','2026-12-31 21:28:35.452905',130);
INSERT INTO "recall_checks" VALUES('test','2026-03-05','2026-03-05','recall_dataset','covered rows agree with recall_metrics','block',1,'0 of 1 rows unexpected','2026-12-31 21:28:35.452905',131);
INSERT INTO "recall_checks" VALUES('test','2026-03-05','2026-03-05','recall_metrics','keys are unique','block',1,'0 of 4 rows unexpected','2026-12-31 21:28:35.452905',132);
INSERT INTO "recall_checks" VALUES('test','2026-03-05','2026-03-05','recall_metrics','covered is at most matches','block',1,'0 of 4 rows unexpected','2026-12-31 21:28:35.452905',133);
INSERT INTO "recall_checks" VALUES('test','2026-03-05','2026-03-05','recall_metrics','recall is between 0 and 1','block',1,'0 of 4 rows unexpected','2026-12-31 21:28:35.452905',134);
INSERT INTO "recall_checks" VALUES('test','2026-03-05','2026-03-05','recall_metrics','recall lies within its interval','block',1,'0 of 4 rows unexpected','2026-12-31 21:28:35.452905',135);
INSERT INTO "recall_checks" VALUES('test','2026-03-05','2026-03-05','recall_metrics','no provider is above (all)','block',1,'0 of 4 rows unexpected','2026-12-31 21:28:35.452905',136);
INSERT INTO "recall_checks" VALUES('test','2026-03-05','2026-03-05','recall_metrics','segments'' matches sum to the total','block',1,'0 of 4 rows unexpected','2026-12-31 21:28:35.452905',137);
INSERT INTO "recall_checks" VALUES('test','2026-03-05','2026-03-05','recall_metrics','segments'' covered sum to the total','block',1,'0 of 4 rows unexpected','2026-12-31 21:28:35.452905',138);
INSERT INTO "recall_checks" VALUES('test','2026-03-05','2026-03-05','recall_metrics','every match is counted once','block',1,'0 of 1 rows unexpected','2026-12-31 21:28:35.452905',139);
INSERT INTO "recall_checks" VALUES('test','2026-03-05','2026-03-05','recall_metrics','changed files do not halve matches','block',1,'0 of 1 rows unexpected','2026-12-31 21:28:35.452905',140);
INSERT INTO "recall_checks" VALUES('test','2026-03-05','2026-03-05','recall_metrics','changed files do not halve covered','block',1,'0 of 1 rows unexpected','2026-12-31 21:28:35.452905',141);
INSERT INTO "recall_checks" VALUES('test','2026-03-05','2026-03-05','recall_funnel','passed is at most seen','block',1,'0 of 2 rows unexpected','2026-12-31 21:28:35.452905',142);
INSERT INTO "recall_checks" VALUES('test','2026-03-05','2026-03-05','recall_funnel','seen is at most matches','block',1,'0 of 2 rows unexpected','2026-12-31 21:28:35.452905',143);
INSERT INTO "recall_checks" VALUES('test','2026-03-05','2026-03-05','recall_funnel','survival is between 0 and 1','block',1,'0 of 2 rows unexpected','2026-12-31 21:28:35.452905',144);
INSERT INTO "recall_checks" VALUES('test','2026-03-05','2026-03-05','recall_providers','Shapley credit sums to the overall covered','block',1,'0 of 1 rows unexpected','2026-12-31 21:28:35.452905',145);
INSERT INTO "recall_checks" VALUES('test','2026-03-05','2026-03-05','recall_providers','credit lies between sole and covered','block',1,'0 of 1 rows unexpected','2026-12-31 21:28:35.452905',146);
INSERT INTO "recall_checks" VALUES('test','2026-03-05','2026-03-05','recall_misses','every miss has one reason','block',1,'0 of 2 rows unexpected','2026-12-31 21:28:35.452905',147);
INSERT INTO "recall_checks" VALUES('test','2026-03-05','2026-03-05','recall_curves','a curve rises, and ends at most at recall','block',1,'0 of 4 rows unexpected','2026-12-31 21:28:35.452905',148);
INSERT INTO "recall_checks" VALUES('test','2026-03-04','2026-03-02','recall_metrics','keys are unique','block',1,'0 of 8 rows unexpected','2026-12-31 21:28:35.452905',149);
INSERT INTO "recall_checks" VALUES('test','2026-03-04','2026-03-02','recall_metrics','covered is at most matches','block',1,'0 of 8 rows unexpected','2026-12-31 21:28:35.452905',150);
INSERT INTO "recall_checks" VALUES('test','2026-03-04','2026-03-02','recall_metrics','recall is between 0 and 1','block',1,'0 of 8 rows unexpected','2026-12-31 21:28:35.452905',151);
INSERT INTO "recall_checks" VALUES('test','2026-03-04','2026-03-02','recall_metrics','recall lies within its interval','block',1,'0 of 8 rows unexpected','2026-12-31 21:28:35.452905',152);
INSERT INTO "recall_checks" VALUES('test','2026-03-04','2026-03-02','recall_metrics','no provider is above (all)','block',1,'0 of 8 rows unexpected','2026-12-31 21:28:35.452905',153);
INSERT INTO "recall_checks" VALUES('test','2026-03-04','2026-03-02','recall_metrics','segments'' matches sum to the total','block',1,'0 of 8 rows unexpected','2026-12-31 21:28:35.452905',154);
INSERT INTO "recall_checks" VALUES('test','2026-03-04','2026-03-02','recall_metrics','segments'' covered sum to the total','block',1,'0 of 8 rows unexpected','2026-12-31 21:28:35.452905',155);
INSERT INTO "recall_checks" VALUES('test','2026-03-04','2026-03-02','recall_metrics','every match is counted once','block',1,'0 of 2 rows unexpected','2026-12-31 21:28:35.452905',156);
INSERT INTO "recall_checks" VALUES('test','2026-03-04','2026-03-02','recall_metrics','changed files do not halve matches','block',1,'0 of 2 rows unexpected','2026-12-31 21:28:35.452905',157);
INSERT INTO "recall_checks" VALUES('test','2026-03-04','2026-03-02','recall_metrics','changed files do not halve covered','block',1,'0 of 2 rows unexpected','2026-12-31 21:28:35.452905',158);
INSERT INTO "recall_checks" VALUES('test','2026-03-04','2026-03-02','recall_precision','hits are at most candidates','block',1,'0 of 4 rows unexpected','2026-12-31 21:28:35.452905',159);
INSERT INTO "recall_checks" VALUES('test','2026-03-04','2026-03-04','recall_dataset','a pair has one row a day','block',1,'0 of 6 rows unexpected','2026-12-31 21:28:37.963985',160);
INSERT INTO "recall_checks" VALUES('test','2026-03-04','2026-03-04','recall_dataset','every row has its ids, time and event type','block',1,'0 of 6 rows unexpected','2026-12-31 21:28:37.963985',161);
INSERT INTO "recall_checks" VALUES('test','2026-03-04','2026-03-04','recall_metrics','keys are unique','block',1,'0 of 4 rows unexpected','2026-12-31 21:28:37.963985',162);
INSERT INTO "recall_checks" VALUES('test','2026-03-04','2026-03-04','recall_metrics','covered is at most matches','block',1,'0 of 4 rows unexpected','2026-12-31 21:28:37.963985',163);
INSERT INTO "recall_checks" VALUES('test','2026-03-04','2026-03-04','recall_metrics','recall is between 0 and 1','block',1,'0 of 4 rows unexpected','2026-12-31 21:28:37.963985',164);
INSERT INTO "recall_checks" VALUES('test','2026-03-04','2026-03-04','recall_metrics','recall lies within its interval','block',1,'0 of 4 rows unexpected','2026-12-31 21:28:37.963985',165);
INSERT INTO "recall_checks" VALUES('test','2026-03-04','2026-03-04','recall_metrics','no provider is above (all)','block',1,'0 of 4 rows unexpected','2026-12-31 21:28:37.963985',166);
INSERT INTO "recall_checks" VALUES('test','2026-03-04','2026-03-04','recall_metrics','segments'' matches sum to the total','block',1,'0 of 4 rows unexpected','2026-12-31 21:28:37.963985',167);
INSERT INTO "recall_checks" VALUES('test','2026-03-04','2026-03-04','recall_metrics','segments'' covered sum to the total','block',1,'0 of 4 rows unexpected','2026-12-31 21:28:37.963985',168);
INSERT INTO "recall_checks" VALUES('test','2026-03-04','2026-03-04','recall_metrics','every match is counted once','block',1,'0 of 1 rows unexpected','2026-12-31 21:28:37.963985',169);
INSERT INTO "recall_checks" VALUES('test','2026-03-04','2026-03-04','recall_metrics','changed files do not halve matches','block',1,'0 of 1 rows unexpected','2026-12-31 21:28:37.963985',170);
INSERT INTO "recall_checks" VALUES('test','2026-03-04','2026-03-04','recall_metrics','changed files do not halve covered','block',1,'0 of 1 rows unexpected','2026-12-31 21:28:37.963985',171);
INSERT INTO "recall_checks" VALUES('test','2026-03-04','2026-03-04','recall_funnel','passed is at most seen','block',1,'0 of 2 rows unexpected','2026-12-31 21:28:37.963985',172);
INSERT INTO "recall_checks" VALUES('test','2026-03-04','2026-03-04','recall_funnel','seen is at most matches','block',1,'0 of 2 rows unexpected','2026-12-31 21:28:37.963985',173);
INSERT INTO "recall_checks" VALUES('test','2026-03-04','2026-03-04','recall_funnel','survival is between 0 and 1','block',1,'0 of 2 rows unexpected','2026-12-31 21:28:37.963985',174);
INSERT INTO "recall_checks" VALUES('test','2026-03-04','2026-03-04','recall_providers','Shapley credit sums to the overall covered','block',1,'0 of 1 rows unexpected','2026-12-31 21:28:37.963985',175);
INSERT INTO "recall_checks" VALUES('test','2026-03-04','2026-03-04','recall_providers','credit lies between sole and covered','block',1,'0 of 1 rows unexpected','2026-12-31 21:28:37.963985',176);
INSERT INTO "recall_checks" VALUES('test','2026-03-04','2026-03-04','recall_misses','every miss has one reason','block',1,'0 of 2 rows unexpected','2026-12-31 21:28:37.963985',177);
INSERT INTO "recall_checks" VALUES('test','2026-03-06','2026-03-06','inputs','every profiled event is counted','block',1,'0 of 3 rows unexpected','2026-12-31 21:28:37.963985',178);
INSERT INTO "recall_checks" VALUES('test','2026-03-06','2026-03-06','inputs','user ids correspond between the logs','block',1,'0 of 1 rows unexpected','2026-12-31 21:28:37.963985',179);
INSERT INTO "recall_checks" VALUES('test','2026-03-06','2026-03-06','inputs','item ids correspond between the logs','block',1,'0 of 1 rows unexpected','2026-12-31 21:28:37.963985',180);
INSERT INTO "recall_checks" VALUES('test','2026-03-06','2026-03-06','inputs','ids correspond on a small day','warn',1,'0 of 1 rows unexpected','2026-12-31 21:28:37.963985',181);
INSERT INTO "recall_checks" VALUES('test','2026-03-06','2026-03-06','inputs','few matches only tie with a retrieval','warn',1,'0 of 1 rows unexpected','2026-12-31 21:28:37.963985',182);
INSERT INTO "recall_checks" VALUES('test','2026-03-06','2026-03-06','inputs','most retrievals of a match come before it','warn',1,'0 of 1 rows unexpected','2026-12-31 21:28:37.963985',183);
INSERT INTO "recall_checks" VALUES('test','2026-03-06','2026-03-06','recall_dataset','a pair has one row a day','block',1,'0 of 6 rows unexpected','2026-12-31 21:28:37.963985',184);
INSERT INTO "recall_checks" VALUES('test','2026-03-06','2026-03-06','recall_dataset','every row has its ids, time and event type','block',1,'0 of 6 rows unexpected','2026-12-31 21:28:37.963985',185);
INSERT INTO "recall_checks" VALUES('test','2026-03-06','2026-03-06','recall_dataset','there is a row for each match','block',1,'0 of 1 rows unexpected','2026-12-31 21:28:37.963985',186);
INSERT INTO "recall_checks" VALUES('test','2026-03-06','2026-03-06','recall_dataset','covered rows agree with recall_metrics','block',1,'0 of 1 rows unexpected','2026-12-31 21:28:37.963985',187);
INSERT INTO "recall_checks" VALUES('test','2026-03-06','2026-03-06','recall_metrics','keys are unique','block',1,'0 of 4 rows unexpected','2026-12-31 21:28:37.963985',188);
INSERT INTO "recall_checks" VALUES('test','2026-03-06','2026-03-06','recall_metrics','covered is at most matches','block',1,'0 of 4 rows unexpected','2026-12-31 21:28:37.963985',189);
INSERT INTO "recall_checks" VALUES('test','2026-03-06','2026-03-06','recall_metrics','recall is between 0 and 1','block',1,'0 of 4 rows unexpected','2026-12-31 21:28:37.963985',190);
INSERT INTO "recall_checks" VALUES('test','2026-03-06','2026-03-06','recall_metrics','recall lies within its interval','block',1,'0 of 4 rows unexpected','2026-12-31 21:28:37.963985',191);
INSERT INTO "recall_checks" VALUES('test','2026-03-06','2026-03-06','recall_metrics','no provider is above (all)','block',1,'0 of 4 rows unexpected','2026-12-31 21:28:37.963985',192);
INSERT INTO "recall_checks" VALUES('test','2026-03-06','2026-03-06','recall_metrics','segments'' matches sum to the total','block',1,'0 of 4 rows unexpected','2026-12-31 21:28:37.963985',193);
INSERT INTO "recall_checks" VALUES('test','2026-03-06','2026-03-06','recall_metrics','segments'' covered sum to the total','block',1,'0 of 4 rows unexpected','2026-12-31 21:28:37.963985',194);
INSERT INTO "recall_checks" VALUES('test','2026-03-06','2026-03-06','recall_metrics','every match is counted once','block',1,'0 of 1 rows unexpected','2026-12-31 21:28:37.963985',195);
INSERT INTO "recall_checks" VALUES('test','2026-03-06','2026-03-06','recall_metrics','changed files do not halve matches','block',1,'0 of 1 rows unexpected','2026-12-31 21:28:37.963985',196);
INSERT INTO "recall_checks" VALUES('test','2026-03-06','2026-03-06','recall_metrics','changed files do not halve covered','block',1,'0 of 1 rows unexpected','2026-12-31 21:28:37.963985',197);
INSERT INTO "recall_checks" VALUES('test','2026-03-06','2026-03-06','recall_funnel','passed is at most seen','block',1,'0 of 2 rows unexpected','2026-12-31 21:28:37.963985',198);
INSERT INTO "recall_checks" VALUES('test','2026-03-06','2026-03-06','recall_funnel','seen is at most matches','block',1,'0 of 2 rows unexpected','2026-12-31 21:28:37.963985',199);
INSERT INTO "recall_checks" VALUES('test','2026-03-06','2026-03-06','recall_funnel','survival is between 0 and 1','block',1,'0 of 2 rows unexpected','2026-12-31 21:28:37.963985',200);
INSERT INTO "recall_checks" VALUES('test','2026-03-06','2026-03-06','recall_providers','Shapley credit sums to the overall covered','block',1,'0 of 1 rows unexpected','2026-12-31 21:28:37.963985',201);
INSERT INTO "recall_checks" VALUES('test','2026-03-06','2026-03-06','recall_providers','credit lies between sole and covered','block',1,'0 of 1 rows unexpected','2026-12-31 21:28:37.963985',202);
INSERT INTO "recall_checks" VALUES('test','2026-03-06','2026-03-06','recall_misses','every miss has one reason','block',1,'0 of 2 rows unexpected','2026-12-31 21:28:37.963985',203);
INSERT INTO "recall_checks" VALUES('test','2026-03-06','2026-03-06','recall_curves','a curve rises, and ends at most at recall','block',1,'0 of 4 rows unexpected','2026-12-31 21:28:37.963985',204);
INSERT INTO "recall_checks" VALUES('test','2026-03-03','2026-03-03','recall_metrics','keys are unique','block',1,'0 of 4 rows unexpected','2026-12-31 21:28:37.963985',205);
INSERT INTO "recall_checks" VALUES('test','2026-03-03','2026-03-03','recall_metrics','covered is at most matches','block',1,'0 of 4 rows unexpected','2026-12-31 21:28:37.963985',206);
INSERT INTO "recall_checks" VALUES('test','2026-03-03','2026-03-03','recall_metrics','recall is between 0 and 1','block',1,'0 of 4 rows unexpected','2026-12-31 21:28:37.963985',207);
INSERT INTO "recall_checks" VALUES('test','2026-03-03','2026-03-03','recall_metrics','recall lies within its interval','block',1,'0 of 4 rows unexpected','2026-12-31 21:28:37.963985',208);
INSERT INTO "recall_checks" VALUES('test','2026-03-03','2026-03-03','recall_metrics','no provider is above (all)','block',1,'0 of 4 rows unexpected','2026-12-31 21:28:37.963985',209);
INSERT INTO "recall_checks" VALUES('test','2026-03-03','2026-03-03','recall_metrics','segments'' matches sum to the total','block',1,'0 of 4 rows unexpected','2026-12-31 21:28:37.963985',210);
INSERT INTO "recall_checks" VALUES('test','2026-03-03','2026-03-03','recall_metrics','segments'' covered sum to the total','block',1,'0 of 4 rows unexpected','2026-12-31 21:28:37.963985',211);
INSERT INTO "recall_checks" VALUES('test','2026-03-03','2026-03-03','recall_metrics','every match is counted once','block',1,'0 of 1 rows unexpected','2026-12-31 21:28:37.963985',212);
INSERT INTO "recall_checks" VALUES('test','2026-03-03','2026-03-03','recall_metrics','changed files do not halve matches','block',1,'0 of 1 rows unexpected','2026-12-31 21:28:37.963985',213);
INSERT INTO "recall_checks" VALUES('test','2026-03-03','2026-03-03','recall_metrics','changed files do not halve covered','block',1,'0 of 1 rows unexpected','2026-12-31 21:28:37.963985',214);
INSERT INTO "recall_checks" VALUES('test','2026-03-03','2026-03-03','recall_precision','hits are at most candidates','block',1,'0 of 2 rows unexpected','2026-12-31 21:28:37.963985',215);
INSERT INTO "recall_checks" VALUES('test','2026-03-05','2026-03-05','recall_metrics','keys are unique','block',1,'0 of 4 rows unexpected','2026-12-31 21:28:37.963985',216);
INSERT INTO "recall_checks" VALUES('test','2026-03-05','2026-03-05','recall_metrics','covered is at most matches','block',1,'0 of 4 rows unexpected','2026-12-31 21:28:37.963985',217);
INSERT INTO "recall_checks" VALUES('test','2026-03-05','2026-03-05','recall_metrics','recall is between 0 and 1','block',1,'0 of 4 rows unexpected','2026-12-31 21:28:37.963985',218);
INSERT INTO "recall_checks" VALUES('test','2026-03-05','2026-03-05','recall_metrics','recall lies within its interval','block',1,'0 of 4 rows unexpected','2026-12-31 21:28:37.963985',219);
INSERT INTO "recall_checks" VALUES('test','2026-03-05','2026-03-05','recall_metrics','no provider is above (all)','block',1,'0 of 4 rows unexpected','2026-12-31 21:28:37.963985',220);
INSERT INTO "recall_checks" VALUES('test','2026-03-05','2026-03-05','recall_metrics','segments'' matches sum to the total','block',1,'0 of 4 rows unexpected','2026-12-31 21:28:37.963985',221);
INSERT INTO "recall_checks" VALUES('test','2026-03-05','2026-03-05','recall_metrics','segments'' covered sum to the total','block',1,'0 of 4 rows unexpected','2026-12-31 21:28:37.963985',222);
INSERT INTO "recall_checks" VALUES('test','2026-03-05','2026-03-05','recall_metrics','every match is counted once','block',1,'0 of 1 rows unexpected','2026-12-31 21:28:37.963985',223);
INSERT INTO "recall_checks" VALUES('test','2026-03-05','2026-03-05','recall_metrics','changed files do not halve matches','block',1,'0 of 1 rows unexpected','2026-12-31 21:28:37.963985',224);
INSERT INTO "recall_checks" VALUES('test','2026-03-05','2026-03-05','recall_metrics','changed files do not halve covered','block',1,'0 of 1 rows unexpected','2026-12-31 21:28:37.963985',225);
INSERT INTO "recall_checks" VALUES('test','2026-03-05','2026-03-05','recall_precision','hits are at most candidates','block',1,'0 of 2 rows unexpected','2026-12-31 21:28:37.963985',226);
INSERT INTO "recall_checks" VALUES('test','2026-03-07','2026-03-07','inputs','every profiled event is counted','block',1,'0 of 3 rows unexpected','2026-12-31 21:28:40.990630',227);
INSERT INTO "recall_checks" VALUES('test','2026-03-07','2026-03-07','inputs','user ids correspond between the logs','block',1,'0 of 1 rows unexpected','2026-12-31 21:28:40.990630',228);
INSERT INTO "recall_checks" VALUES('test','2026-03-07','2026-03-07','inputs','item ids correspond between the logs','block',1,'0 of 1 rows unexpected','2026-12-31 21:28:40.990630',229);
INSERT INTO "recall_checks" VALUES('test','2026-03-07','2026-03-07','inputs','ids correspond on a small day','warn',1,'0 of 1 rows unexpected','2026-12-31 21:28:40.990630',230);
INSERT INTO "recall_checks" VALUES('test','2026-03-07','2026-03-07','inputs','few matches only tie with a retrieval','warn',1,'0 of 1 rows unexpected','2026-12-31 21:28:40.990630',231);
INSERT INTO "recall_checks" VALUES('test','2026-03-07','2026-03-07','inputs','most retrievals of a match come before it','warn',1,'0 of 1 rows unexpected','2026-12-31 21:28:40.990630',232);
INSERT INTO "recall_checks" VALUES('test','2026-03-07','2026-03-05','recall_dataset','a pair has one row a day','block',1,'0 of 12 rows unexpected','2026-12-31 21:28:40.990630',233);
INSERT INTO "recall_checks" VALUES('test','2026-03-07','2026-03-05','recall_dataset','every row has its ids, time and event type','block',1,'0 of 12 rows unexpected','2026-12-31 21:28:40.990630',234);
INSERT INTO "recall_checks" VALUES('test','2026-03-07','2026-03-07','recall_dataset','there is a row for each match','block',1,'0 of 1 rows unexpected','2026-12-31 21:28:40.990630',235);
INSERT INTO "recall_checks" VALUES('test','2026-03-07','2026-03-07','recall_dataset','covered rows agree with recall_metrics','block',1,'0 of 1 rows unexpected','2026-12-31 21:28:40.990630',236);
INSERT INTO "recall_checks" VALUES('test','2026-03-07','2026-03-05','recall_metrics','keys are unique','block',1,'0 of 8 rows unexpected','2026-12-31 21:28:40.990630',237);
INSERT INTO "recall_checks" VALUES('test','2026-03-07','2026-03-05','recall_metrics','covered is at most matches','block',1,'0 of 8 rows unexpected','2026-12-31 21:28:40.990630',238);
INSERT INTO "recall_checks" VALUES('test','2026-03-07','2026-03-05','recall_metrics','recall is between 0 and 1','block',1,'0 of 8 rows unexpected','2026-12-31 21:28:40.990630',239);
INSERT INTO "recall_checks" VALUES('test','2026-03-07','2026-03-05','recall_metrics','recall lies within its interval','block',1,'0 of 8 rows unexpected','2026-12-31 21:28:40.990630',240);
INSERT INTO "recall_checks" VALUES('test','2026-03-07','2026-03-05','recall_metrics','no provider is above (all)','block',1,'0 of 8 rows unexpected','2026-12-31 21:28:40.990630',241);
INSERT INTO "recall_checks" VALUES('test','2026-03-07','2026-03-05','recall_metrics','segments'' matches sum to the total','block',1,'0 of 8 rows unexpected','2026-12-31 21:28:40.990630',242);
INSERT INTO "recall_checks" VALUES('test','2026-03-07','2026-03-05','recall_metrics','segments'' covered sum to the total','block',1,'0 of 8 rows unexpected','2026-12-31 21:28:40.990630',243);
INSERT INTO "recall_checks" VALUES('test','2026-03-07','2026-03-05','recall_metrics','every match is counted once','block',1,'0 of 2 rows unexpected','2026-12-31 21:28:40.990630',244);
INSERT INTO "recall_checks" VALUES('test','2026-03-07','2026-03-05','recall_metrics','changed files do not halve matches','block',1,'0 of 2 rows unexpected','2026-12-31 21:28:40.990630',245);
INSERT INTO "recall_checks" VALUES('test','2026-03-07','2026-03-05','recall_metrics','changed files do not halve covered','block',1,'0 of 2 rows unexpected','2026-12-31 21:28:40.990630',246);
INSERT INTO "recall_checks" VALUES('test','2026-03-07','2026-03-05','recall_funnel','passed is at most seen','block',1,'0 of 4 rows unexpected','2026-12-31 21:28:40.990630',247);
INSERT INTO "recall_checks" VALUES('test','2026-03-07','2026-03-05','recall_funnel','seen is at most matches','block',1,'0 of 4 rows unexpected','2026-12-31 21:28:40.990630',248);
INSERT INTO "recall_checks" VALUES('test','2026-03-07','2026-03-05','recall_funnel','survival is between 0 and 1','block',1,'0 of 4 rows unexpected','2026-12-31 21:28:40.990630',249);
INSERT INTO "recall_checks" VALUES('test','2026-03-07','2026-03-05','recall_providers','Shapley credit sums to the overall covered','block',1,'0 of 2 rows unexpected','2026-12-31 21:28:40.990630',250);
INSERT INTO "recall_checks" VALUES('test','2026-03-07','2026-03-05','recall_providers','credit lies between sole and covered','block',1,'0 of 2 rows unexpected','2026-12-31 21:28:40.990630',251);
INSERT INTO "recall_checks" VALUES('test','2026-03-07','2026-03-05','recall_misses','every miss has one reason','block',1,'0 of 4 rows unexpected','2026-12-31 21:28:40.990630',252);
INSERT INTO "recall_checks" VALUES('test','2026-03-07','2026-03-07','recall_curves','a curve rises, and ends at most at recall','block',1,'0 of 4 rows unexpected','2026-12-31 21:28:40.990630',253);
INSERT INTO "recall_checks" VALUES('test','2026-03-04','2026-03-04','recall_metrics','keys are unique','block',1,'0 of 4 rows unexpected','2026-12-31 21:28:40.990630',254);
INSERT INTO "recall_checks" VALUES('test','2026-03-04','2026-03-04','recall_metrics','covered is at most matches','block',1,'0 of 4 rows unexpected','2026-12-31 21:28:40.990630',255);
INSERT INTO "recall_checks" VALUES('test','2026-03-04','2026-03-04','recall_metrics','recall is between 0 and 1','block',1,'0 of 4 rows unexpected','2026-12-31 21:28:40.990630',256);
INSERT INTO "recall_checks" VALUES('test','2026-03-04','2026-03-04','recall_metrics','recall lies within its interval','block',1,'0 of 4 rows unexpected','2026-12-31 21:28:40.990630',257);
INSERT INTO "recall_checks" VALUES('test','2026-03-04','2026-03-04','recall_metrics','no provider is above (all)','block',1,'0 of 4 rows unexpected','2026-12-31 21:28:40.990630',258);
INSERT INTO "recall_checks" VALUES('test','2026-03-04','2026-03-04','recall_metrics','segments'' matches sum to the total','block',1,'0 of 4 rows unexpected','2026-12-31 21:28:40.990630',259);
INSERT INTO "recall_checks" VALUES('test','2026-03-04','2026-03-04','recall_metrics','segments'' covered sum to the total','block',1,'0 of 4 rows unexpected','2026-12-31 21:28:40.990630',260);
INSERT INTO "recall_checks" VALUES('test','2026-03-04','2026-03-04','recall_metrics','every match is counted once','block',1,'0 of 1 rows unexpected','2026-12-31 21:28:40.990630',261);
INSERT INTO "recall_checks" VALUES('test','2026-03-04','2026-03-04','recall_metrics','changed files do not halve matches','block',1,'0 of 1 rows unexpected','2026-12-31 21:28:40.990630',262);
INSERT INTO "recall_checks" VALUES('test','2026-03-04','2026-03-04','recall_metrics','changed files do not halve covered','block',1,'0 of 1 rows unexpected','2026-12-31 21:28:40.990630',263);
INSERT INTO "recall_checks" VALUES('test','2026-03-04','2026-03-04','recall_precision','hits are at most candidates','block',1,'0 of 2 rows unexpected','2026-12-31 21:28:40.990630',264);
INSERT INTO "recall_checks" VALUES('test','2026-03-06','2026-03-06','recall_metrics','keys are unique','block',1,'0 of 4 rows unexpected','2026-12-31 21:28:40.990630',265);
INSERT INTO "recall_checks" VALUES('test','2026-03-06','2026-03-06','recall_metrics','covered is at most matches','block',1,'0 of 4 rows unexpected','2026-12-31 21:28:40.990630',266);
INSERT INTO "recall_checks" VALUES('test','2026-03-06','2026-03-06','recall_metrics','recall is between 0 and 1','block',1,'0 of 4 rows unexpected','2026-12-31 21:28:40.990630',267);
INSERT INTO "recall_checks" VALUES('test','2026-03-06','2026-03-06','recall_metrics','recall lies within its interval','block',1,'0 of 4 rows unexpected','2026-12-31 21:28:40.990630',268);
INSERT INTO "recall_checks" VALUES('test','2026-03-06','2026-03-06','recall_metrics','no provider is above (all)','block',1,'0 of 4 rows unexpected','2026-12-31 21:28:40.990630',269);
INSERT INTO "recall_checks" VALUES('test','2026-03-06','2026-03-06','recall_metrics','segments'' matches sum to the total','block',1,'0 of 4 rows unexpected','2026-12-31 21:28:40.990630',270);
INSERT INTO "recall_checks" VALUES('test','2026-03-06','2026-03-06','recall_metrics','segments'' covered sum to the total','block',1,'0 of 4 rows unexpected','2026-12-31 21:28:40.990630',271);
INSERT INTO "recall_checks" VALUES('test','2026-03-06','2026-03-06','recall_metrics','every match is counted once','block',1,'0 of 1 rows unexpected','2026-12-31 21:28:40.990630',272);
INSERT INTO "recall_checks" VALUES('test','2026-03-06','2026-03-06','recall_metrics','changed files do not halve matches','block',1,'0 of 1 rows unexpected','2026-12-31 21:28:40.990630',273);
INSERT INTO "recall_checks" VALUES('test','2026-03-06','2026-03-06','recall_metrics','changed files do not halve covered','block',1,'0 of 1 rows unexpected','2026-12-31 21:28:40.990630',274);
INSERT INTO "recall_checks" VALUES('test','2026-03-06','2026-03-06','recall_precision','hits are at most candidates','block',1,'0 of 2 rows unexpected','2026-12-31 21:28:40.990630',275);
INSERT INTO "recall_checks" VALUES('test','2026-03-08','2026-03-08','inputs','every profiled event is counted','block',1,'0 of 3 rows unexpected','2026-12-31 21:28:43.173894',276);
INSERT INTO "recall_checks" VALUES('test','2026-03-08','2026-03-08','inputs','user ids correspond between the logs','block',1,'0 of 1 rows unexpected','2026-12-31 21:28:43.173894',277);
INSERT INTO "recall_checks" VALUES('test','2026-03-08','2026-03-08','inputs','item ids correspond between the logs','block',1,'0 of 1 rows unexpected','2026-12-31 21:28:43.173894',278);
INSERT INTO "recall_checks" VALUES('test','2026-03-08','2026-03-08','inputs','ids correspond on a small day','warn',1,'0 of 1 rows unexpected','2026-12-31 21:28:43.173894',279);
INSERT INTO "recall_checks" VALUES('test','2026-03-08','2026-03-08','inputs','few matches only tie with a retrieval','warn',1,'0 of 1 rows unexpected','2026-12-31 21:28:43.173894',280);
INSERT INTO "recall_checks" VALUES('test','2026-03-08','2026-03-08','inputs','most retrievals of a match come before it','warn',1,'0 of 1 rows unexpected','2026-12-31 21:28:43.173894',281);
INSERT INTO "recall_checks" VALUES('test','2026-03-08','2026-03-06','recall_dataset','a pair has one row a day','block',1,'0 of 12 rows unexpected','2026-12-31 21:28:43.173894',282);
INSERT INTO "recall_checks" VALUES('test','2026-03-08','2026-03-06','recall_dataset','every row has its ids, time and event type','block',1,'0 of 12 rows unexpected','2026-12-31 21:28:43.173894',283);
INSERT INTO "recall_checks" VALUES('test','2026-03-08','2026-03-08','recall_dataset','there is a row for each match','block',1,'0 of 1 rows unexpected','2026-12-31 21:28:43.173894',284);
INSERT INTO "recall_checks" VALUES('test','2026-03-08','2026-03-08','recall_dataset','covered rows agree with recall_metrics','block',1,'0 of 1 rows unexpected','2026-12-31 21:28:43.173894',285);
INSERT INTO "recall_checks" VALUES('test','2026-03-08','2026-03-06','recall_metrics','keys are unique','block',1,'0 of 8 rows unexpected','2026-12-31 21:28:43.173894',286);
INSERT INTO "recall_checks" VALUES('test','2026-03-08','2026-03-06','recall_metrics','covered is at most matches','block',1,'0 of 8 rows unexpected','2026-12-31 21:28:43.173894',287);
INSERT INTO "recall_checks" VALUES('test','2026-03-08','2026-03-06','recall_metrics','recall is between 0 and 1','block',1,'0 of 8 rows unexpected','2026-12-31 21:28:43.173894',288);
INSERT INTO "recall_checks" VALUES('test','2026-03-08','2026-03-06','recall_metrics','recall lies within its interval','block',1,'0 of 8 rows unexpected','2026-12-31 21:28:43.173894',289);
INSERT INTO "recall_checks" VALUES('test','2026-03-08','2026-03-06','recall_metrics','no provider is above (all)','block',1,'0 of 8 rows unexpected','2026-12-31 21:28:43.173894',290);
INSERT INTO "recall_checks" VALUES('test','2026-03-08','2026-03-06','recall_metrics','segments'' matches sum to the total','block',1,'0 of 8 rows unexpected','2026-12-31 21:28:43.173894',291);
INSERT INTO "recall_checks" VALUES('test','2026-03-08','2026-03-06','recall_metrics','segments'' covered sum to the total','block',1,'0 of 8 rows unexpected','2026-12-31 21:28:43.173894',292);
INSERT INTO "recall_checks" VALUES('test','2026-03-08','2026-03-06','recall_metrics','every match is counted once','block',1,'0 of 2 rows unexpected','2026-12-31 21:28:43.173894',293);
INSERT INTO "recall_checks" VALUES('test','2026-03-08','2026-03-06','recall_metrics','changed files do not halve matches','block',1,'0 of 2 rows unexpected','2026-12-31 21:28:43.173894',294);
INSERT INTO "recall_checks" VALUES('test','2026-03-08','2026-03-06','recall_metrics','changed files do not halve covered','block',1,'0 of 2 rows unexpected','2026-12-31 21:28:43.173894',295);
INSERT INTO "recall_checks" VALUES('test','2026-03-08','2026-03-06','recall_funnel','passed is at most seen','block',1,'0 of 4 rows unexpected','2026-12-31 21:28:43.173894',296);
INSERT INTO "recall_checks" VALUES('test','2026-03-08','2026-03-06','recall_funnel','seen is at most matches','block',1,'0 of 4 rows unexpected','2026-12-31 21:28:43.173894',297);
INSERT INTO "recall_checks" VALUES('test','2026-03-08','2026-03-06','recall_funnel','survival is between 0 and 1','block',1,'0 of 4 rows unexpected','2026-12-31 21:28:43.173894',298);
INSERT INTO "recall_checks" VALUES('test','2026-03-08','2026-03-06','recall_providers','Shapley credit sums to the overall covered','block',1,'0 of 2 rows unexpected','2026-12-31 21:28:43.173894',299);
INSERT INTO "recall_checks" VALUES('test','2026-03-08','2026-03-06','recall_providers','credit lies between sole and covered','block',1,'0 of 2 rows unexpected','2026-12-31 21:28:43.173894',300);
INSERT INTO "recall_checks" VALUES('test','2026-03-08','2026-03-06','recall_misses','every miss has one reason','block',1,'0 of 4 rows unexpected','2026-12-31 21:28:43.173894',301);
INSERT INTO "recall_checks" VALUES('test','2026-03-08','2026-03-08','recall_curves','a curve rises, and ends at most at recall','block',1,'0 of 4 rows unexpected','2026-12-31 21:28:43.173894',302);
INSERT INTO "recall_checks" VALUES('test','2026-03-07','2026-03-05','recall_metrics','keys are unique','block',1,'0 of 8 rows unexpected','2026-12-31 21:28:43.173894',303);
INSERT INTO "recall_checks" VALUES('test','2026-03-07','2026-03-05','recall_metrics','covered is at most matches','block',1,'0 of 8 rows unexpected','2026-12-31 21:28:43.173894',304);
INSERT INTO "recall_checks" VALUES('test','2026-03-07','2026-03-05','recall_metrics','recall is between 0 and 1','block',1,'0 of 8 rows unexpected','2026-12-31 21:28:43.173894',305);
INSERT INTO "recall_checks" VALUES('test','2026-03-07','2026-03-05','recall_metrics','recall lies within its interval','block',1,'0 of 8 rows unexpected','2026-12-31 21:28:43.173894',306);
INSERT INTO "recall_checks" VALUES('test','2026-03-07','2026-03-05','recall_metrics','no provider is above (all)','block',1,'0 of 8 rows unexpected','2026-12-31 21:28:43.173894',307);
INSERT INTO "recall_checks" VALUES('test','2026-03-07','2026-03-05','recall_metrics','segments'' matches sum to the total','block',1,'0 of 8 rows unexpected','2026-12-31 21:28:43.173894',308);
INSERT INTO "recall_checks" VALUES('test','2026-03-07','2026-03-05','recall_metrics','segments'' covered sum to the total','block',1,'0 of 8 rows unexpected','2026-12-31 21:28:43.173894',309);
INSERT INTO "recall_checks" VALUES('test','2026-03-07','2026-03-05','recall_metrics','every match is counted once','block',1,'0 of 2 rows unexpected','2026-12-31 21:28:43.173894',310);
INSERT INTO "recall_checks" VALUES('test','2026-03-07','2026-03-05','recall_metrics','changed files do not halve matches','block',1,'0 of 2 rows unexpected','2026-12-31 21:28:43.173894',311);
INSERT INTO "recall_checks" VALUES('test','2026-03-07','2026-03-05','recall_metrics','changed files do not halve covered','block',1,'0 of 2 rows unexpected','2026-12-31 21:28:43.173894',312);
INSERT INTO "recall_checks" VALUES('test','2026-03-07','2026-03-05','recall_precision','hits are at most candidates','block',1,'0 of 4 rows unexpected','2026-12-31 21:28:43.173894',313);
INSERT INTO "recall_checks" VALUES('test','2026-03-09','2026-03-09','inputs','every profiled event is counted','block',1,'0 of 3 rows unexpected','2026-12-31 21:28:45.011338',314);
INSERT INTO "recall_checks" VALUES('test','2026-03-09','2026-03-09','inputs','user ids correspond between the logs','block',1,'0 of 1 rows unexpected','2026-12-31 21:28:45.011338',315);
INSERT INTO "recall_checks" VALUES('test','2026-03-09','2026-03-09','inputs','item ids correspond between the logs','block',1,'0 of 1 rows unexpected','2026-12-31 21:28:45.011338',316);
INSERT INTO "recall_checks" VALUES('test','2026-03-09','2026-03-09','inputs','ids correspond on a small day','warn',1,'0 of 1 rows unexpected','2026-12-31 21:28:45.011338',317);
INSERT INTO "recall_checks" VALUES('test','2026-03-09','2026-03-09','inputs','few matches only tie with a retrieval','warn',1,'0 of 1 rows unexpected','2026-12-31 21:28:45.011338',318);
INSERT INTO "recall_checks" VALUES('test','2026-03-09','2026-03-09','inputs','most retrievals of a match come before it','warn',1,'0 of 1 rows unexpected','2026-12-31 21:28:45.011338',319);
INSERT INTO "recall_checks" VALUES('test','2026-03-09','2026-03-07','recall_dataset','a pair has one row a day','block',1,'0 of 12 rows unexpected','2026-12-31 21:28:45.011338',320);
INSERT INTO "recall_checks" VALUES('test','2026-03-09','2026-03-07','recall_dataset','every row has its ids, time and event type','block',1,'0 of 12 rows unexpected','2026-12-31 21:28:45.011338',321);
INSERT INTO "recall_checks" VALUES('test','2026-03-09','2026-03-09','recall_dataset','there is a row for each match','block',1,'0 of 1 rows unexpected','2026-12-31 21:28:45.011338',322);
INSERT INTO "recall_checks" VALUES('test','2026-03-09','2026-03-09','recall_dataset','covered rows agree with recall_metrics','block',1,'0 of 1 rows unexpected','2026-12-31 21:28:45.011338',323);
INSERT INTO "recall_checks" VALUES('test','2026-03-09','2026-03-07','recall_metrics','keys are unique','block',1,'0 of 8 rows unexpected','2026-12-31 21:28:45.011338',324);
INSERT INTO "recall_checks" VALUES('test','2026-03-09','2026-03-07','recall_metrics','covered is at most matches','block',1,'0 of 8 rows unexpected','2026-12-31 21:28:45.011338',325);
INSERT INTO "recall_checks" VALUES('test','2026-03-09','2026-03-07','recall_metrics','recall is between 0 and 1','block',1,'0 of 8 rows unexpected','2026-12-31 21:28:45.011338',326);
INSERT INTO "recall_checks" VALUES('test','2026-03-09','2026-03-07','recall_metrics','recall lies within its interval','block',1,'0 of 8 rows unexpected','2026-12-31 21:28:45.011338',327);
INSERT INTO "recall_checks" VALUES('test','2026-03-09','2026-03-07','recall_metrics','no provider is above (all)','block',1,'0 of 8 rows unexpected','2026-12-31 21:28:45.011338',328);
INSERT INTO "recall_checks" VALUES('test','2026-03-09','2026-03-07','recall_metrics','segments'' matches sum to the total','block',1,'0 of 8 rows unexpected','2026-12-31 21:28:45.011338',329);
INSERT INTO "recall_checks" VALUES('test','2026-03-09','2026-03-07','recall_metrics','segments'' covered sum to the total','block',1,'0 of 8 rows unexpected','2026-12-31 21:28:45.011338',330);
INSERT INTO "recall_checks" VALUES('test','2026-03-09','2026-03-07','recall_metrics','every match is counted once','block',1,'0 of 2 rows unexpected','2026-12-31 21:28:45.011338',331);
INSERT INTO "recall_checks" VALUES('test','2026-03-09','2026-03-07','recall_metrics','changed files do not halve matches','block',1,'0 of 2 rows unexpected','2026-12-31 21:28:45.011338',332);
INSERT INTO "recall_checks" VALUES('test','2026-03-09','2026-03-07','recall_metrics','changed files do not halve covered','block',1,'0 of 2 rows unexpected','2026-12-31 21:28:45.011338',333);
INSERT INTO "recall_checks" VALUES('test','2026-03-09','2026-03-07','recall_funnel','passed is at most seen','block',1,'0 of 4 rows unexpected','2026-12-31 21:28:45.011338',334);
INSERT INTO "recall_checks" VALUES('test','2026-03-09','2026-03-07','recall_funnel','seen is at most matches','block',1,'0 of 4 rows unexpected','2026-12-31 21:28:45.011338',335);
INSERT INTO "recall_checks" VALUES('test','2026-03-09','2026-03-07','recall_funnel','survival is between 0 and 1','block',1,'0 of 4 rows unexpected','2026-12-31 21:28:45.011338',336);
INSERT INTO "recall_checks" VALUES('test','2026-03-09','2026-03-07','recall_providers','Shapley credit sums to the overall covered','block',1,'0 of 2 rows unexpected','2026-12-31 21:28:45.011338',337);
INSERT INTO "recall_checks" VALUES('test','2026-03-09','2026-03-07','recall_providers','credit lies between sole and covered','block',1,'0 of 2 rows unexpected','2026-12-31 21:28:45.011338',338);
INSERT INTO "recall_checks" VALUES('test','2026-03-09','2026-03-07','recall_misses','every miss has one reason','block',1,'0 of 4 rows unexpected','2026-12-31 21:28:45.011338',339);
INSERT INTO "recall_checks" VALUES('test','2026-03-09','2026-03-09','recall_curves','a curve rises, and ends at most at recall','block',1,'0 of 4 rows unexpected','2026-12-31 21:28:45.011338',340);
INSERT INTO "recall_checks" VALUES('test','2026-03-08','2026-03-06','recall_metrics','keys are unique','block',1,'0 of 8 rows unexpected','2026-12-31 21:28:45.011338',341);
INSERT INTO "recall_checks" VALUES('test','2026-03-08','2026-03-06','recall_metrics','covered is at most matches','block',1,'0 of 8 rows unexpected','2026-12-31 21:28:45.011338',342);
INSERT INTO "recall_checks" VALUES('test','2026-03-08','2026-03-06','recall_metrics','recall is between 0 and 1','block',1,'0 of 8 rows unexpected','2026-12-31 21:28:45.011338',343);
INSERT INTO "recall_checks" VALUES('test','2026-03-08','2026-03-06','recall_metrics','recall lies within its interval','block',1,'0 of 8 rows unexpected','2026-12-31 21:28:45.011338',344);
INSERT INTO "recall_checks" VALUES('test','2026-03-08','2026-03-06','recall_metrics','no provider is above (all)','block',1,'0 of 8 rows unexpected','2026-12-31 21:28:45.011338',345);
INSERT INTO "recall_checks" VALUES('test','2026-03-08','2026-03-06','recall_metrics','segments'' matches sum to the total','block',1,'0 of 8 rows unexpected','2026-12-31 21:28:45.011338',346);
INSERT INTO "recall_checks" VALUES('test','2026-03-08','2026-03-06','recall_metrics','segments'' covered sum to the total','block',1,'0 of 8 rows unexpected','2026-12-31 21:28:45.011338',347);
INSERT INTO "recall_checks" VALUES('test','2026-03-08','2026-03-06','recall_metrics','every match is counted once','block',1,'0 of 2 rows unexpected','2026-12-31 21:28:45.011338',348);
INSERT INTO "recall_checks" VALUES('test','2026-03-08','2026-03-06','recall_metrics','changed files do not halve matches','block',1,'0 of 2 rows unexpected','2026-12-31 21:28:45.011338',349);
INSERT INTO "recall_checks" VALUES('test','2026-03-08','2026-03-06','recall_metrics','changed files do not halve covered','block',1,'0 of 2 rows unexpected','2026-12-31 21:28:45.011338',350);
INSERT INTO "recall_checks" VALUES('test','2026-03-08','2026-03-06','recall_precision','hits are at most candidates','block',1,'0 of 4 rows unexpected','2026-12-31 21:28:45.011338',351);
INSERT INTO "recall_checks" VALUES('test','2026-03-10','2026-03-10','inputs','every profiled event is counted','block',1,'0 of 3 rows unexpected','2026-12-31 21:28:46.865627',352);
INSERT INTO "recall_checks" VALUES('test','2026-03-10','2026-03-10','inputs','user ids correspond between the logs','block',1,'0 of 1 rows unexpected','2026-12-31 21:28:46.865627',353);
INSERT INTO "recall_checks" VALUES('test','2026-03-10','2026-03-10','inputs','item ids correspond between the logs','block',1,'0 of 1 rows unexpected','2026-12-31 21:28:46.865627',354);
INSERT INTO "recall_checks" VALUES('test','2026-03-10','2026-03-10','inputs','ids correspond on a small day','warn',1,'0 of 1 rows unexpected','2026-12-31 21:28:46.865627',355);
INSERT INTO "recall_checks" VALUES('test','2026-03-10','2026-03-10','inputs','few matches only tie with a retrieval','warn',1,'0 of 1 rows unexpected','2026-12-31 21:28:46.865627',356);
INSERT INTO "recall_checks" VALUES('test','2026-03-10','2026-03-10','inputs','most retrievals of a match come before it','warn',1,'0 of 1 rows unexpected','2026-12-31 21:28:46.865627',357);
INSERT INTO "recall_checks" VALUES('test','2026-03-10','2026-03-08','recall_dataset','a pair has one row a day','block',1,'0 of 12 rows unexpected','2026-12-31 21:28:46.865627',358);
INSERT INTO "recall_checks" VALUES('test','2026-03-10','2026-03-08','recall_dataset','every row has its ids, time and event type','block',1,'0 of 12 rows unexpected','2026-12-31 21:28:46.865627',359);
INSERT INTO "recall_checks" VALUES('test','2026-03-10','2026-03-10','recall_dataset','there is a row for each match','block',1,'0 of 1 rows unexpected','2026-12-31 21:28:46.865627',360);
INSERT INTO "recall_checks" VALUES('test','2026-03-10','2026-03-10','recall_dataset','covered rows agree with recall_metrics','block',1,'0 of 1 rows unexpected','2026-12-31 21:28:46.865627',361);
INSERT INTO "recall_checks" VALUES('test','2026-03-10','2026-03-08','recall_metrics','keys are unique','block',1,'0 of 8 rows unexpected','2026-12-31 21:28:46.865627',362);
INSERT INTO "recall_checks" VALUES('test','2026-03-10','2026-03-08','recall_metrics','covered is at most matches','block',1,'0 of 8 rows unexpected','2026-12-31 21:28:46.865627',363);
INSERT INTO "recall_checks" VALUES('test','2026-03-10','2026-03-08','recall_metrics','recall is between 0 and 1','block',1,'0 of 8 rows unexpected','2026-12-31 21:28:46.865627',364);
INSERT INTO "recall_checks" VALUES('test','2026-03-10','2026-03-08','recall_metrics','recall lies within its interval','block',1,'0 of 8 rows unexpected','2026-12-31 21:28:46.865627',365);
INSERT INTO "recall_checks" VALUES('test','2026-03-10','2026-03-08','recall_metrics','no provider is above (all)','block',1,'0 of 8 rows unexpected','2026-12-31 21:28:46.865627',366);
INSERT INTO "recall_checks" VALUES('test','2026-03-10','2026-03-08','recall_metrics','segments'' matches sum to the total','block',1,'0 of 8 rows unexpected','2026-12-31 21:28:46.865627',367);
INSERT INTO "recall_checks" VALUES('test','2026-03-10','2026-03-08','recall_metrics','segments'' covered sum to the total','block',1,'0 of 8 rows unexpected','2026-12-31 21:28:46.865627',368);
INSERT INTO "recall_checks" VALUES('test','2026-03-10','2026-03-08','recall_metrics','every match is counted once','block',1,'0 of 2 rows unexpected','2026-12-31 21:28:46.865627',369);
INSERT INTO "recall_checks" VALUES('test','2026-03-10','2026-03-08','recall_metrics','changed files do not halve matches','block',1,'0 of 2 rows unexpected','2026-12-31 21:28:46.865627',370);
INSERT INTO "recall_checks" VALUES('test','2026-03-10','2026-03-08','recall_metrics','changed files do not halve covered','block',1,'0 of 2 rows unexpected','2026-12-31 21:28:46.865627',371);
INSERT INTO "recall_checks" VALUES('test','2026-03-10','2026-03-08','recall_funnel','passed is at most seen','block',1,'0 of 4 rows unexpected','2026-12-31 21:28:46.865627',372);
INSERT INTO "recall_checks" VALUES('test','2026-03-10','2026-03-08','recall_funnel','seen is at most matches','block',1,'0 of 4 rows unexpected','2026-12-31 21:28:46.865627',373);
INSERT INTO "recall_checks" VALUES('test','2026-03-10','2026-03-08','recall_funnel','survival is between 0 and 1','block',1,'0 of 4 rows unexpected','2026-12-31 21:28:46.865627',374);
INSERT INTO "recall_checks" VALUES('test','2026-03-10','2026-03-08','recall_providers','Shapley credit sums to the overall covered','block',1,'0 of 2 rows unexpected','2026-12-31 21:28:46.865627',375);
INSERT INTO "recall_checks" VALUES('test','2026-03-10','2026-03-08','recall_providers','credit lies between sole and covered','block',1,'0 of 2 rows unexpected','2026-12-31 21:28:46.865627',376);
INSERT INTO "recall_checks" VALUES('test','2026-03-10','2026-03-08','recall_misses','every miss has one reason','block',1,'0 of 4 rows unexpected','2026-12-31 21:28:46.865627',377);
INSERT INTO "recall_checks" VALUES('test','2026-03-10','2026-03-10','recall_curves','a curve rises, and ends at most at recall','block',1,'0 of 4 rows unexpected','2026-12-31 21:28:46.865627',378);
INSERT INTO "recall_checks" VALUES('test','2026-03-09','2026-03-07','recall_metrics','keys are unique','block',1,'0 of 8 rows unexpected','2026-12-31 21:28:46.865627',379);
INSERT INTO "recall_checks" VALUES('test','2026-03-09','2026-03-07','recall_metrics','covered is at most matches','block',1,'0 of 8 rows unexpected','2026-12-31 21:28:46.865627',380);
INSERT INTO "recall_checks" VALUES('test','2026-03-09','2026-03-07','recall_metrics','recall is between 0 and 1','block',1,'0 of 8 rows unexpected','2026-12-31 21:28:46.865627',381);
INSERT INTO "recall_checks" VALUES('test','2026-03-09','2026-03-07','recall_metrics','recall lies within its interval','block',1,'0 of 8 rows unexpected','2026-12-31 21:28:46.865627',382);
INSERT INTO "recall_checks" VALUES('test','2026-03-09','2026-03-07','recall_metrics','no provider is above (all)','block',1,'0 of 8 rows unexpected','2026-12-31 21:28:46.865627',383);
INSERT INTO "recall_checks" VALUES('test','2026-03-09','2026-03-07','recall_metrics','segments'' matches sum to the total','block',1,'0 of 8 rows unexpected','2026-12-31 21:28:46.865627',384);
INSERT INTO "recall_checks" VALUES('test','2026-03-09','2026-03-07','recall_metrics','segments'' covered sum to the total','block',1,'0 of 8 rows unexpected','2026-12-31 21:28:46.865627',385);
INSERT INTO "recall_checks" VALUES('test','2026-03-09','2026-03-07','recall_metrics','every match is counted once','block',1,'0 of 2 rows unexpected','2026-12-31 21:28:46.865627',386);
INSERT INTO "recall_checks" VALUES('test','2026-03-09','2026-03-07','recall_metrics','changed files do not halve matches','block',1,'0 of 2 rows unexpected','2026-12-31 21:28:46.865627',387);
INSERT INTO "recall_checks" VALUES('test','2026-03-09','2026-03-07','recall_metrics','changed files do not halve covered','block',1,'0 of 2 rows unexpected','2026-12-31 21:28:46.865627',388);
INSERT INTO "recall_checks" VALUES('test','2026-03-09','2026-03-07','recall_precision','hits are at most candidates','block',1,'0 of 4 rows unexpected','2026-12-31 21:28:46.865627',389);
CREATE TABLE recall_curves (
	recommender TEXT NOT NULL, 
	day DATE NOT NULL, 
	curve TEXT NOT NULL, 
	provider TEXT NOT NULL, 
	cutoff INTEGER NOT NULL, 
	covered BIGINT NOT NULL, 
	matches BIGINT NOT NULL, 
	recall DOUBLE, 
	PRIMARY KEY (recommender, day, curve, provider, cutoff)
);
INSERT INTO "recall_curves" VALUES('test','2026-03-02','lookback','p',0,4,6,6.66666666666666629659e-01);
INSERT INTO "recall_curves" VALUES('test','2026-03-02','lookback','p',1,4,6,6.66666666666666629659e-01);
INSERT INTO "recall_curves" VALUES('test','2026-03-02','lookback','(all)',0,4,6,6.66666666666666629659e-01);
INSERT INTO "recall_curves" VALUES('test','2026-03-02','lookback','(all)',1,4,6,6.66666666666666629659e-01);
INSERT INTO "recall_curves" VALUES('test','2026-03-03','lookback','p',0,4,6,6.66666666666666629659e-01);
INSERT INTO "recall_curves" VALUES('test','2026-03-03','lookback','p',1,4,6,6.66666666666666629659e-01);
INSERT INTO "recall_curves" VALUES('test','2026-03-03','lookback','(all)',0,4,6,6.66666666666666629659e-01);
INSERT INTO "recall_curves" VALUES('test','2026-03-03','lookback','(all)',1,4,6,6.66666666666666629659e-01);
INSERT INTO "recall_curves" VALUES('test','2026-03-04','lookback','p',0,4,6,6.66666666666666629659e-01);
INSERT INTO "recall_curves" VALUES('test','2026-03-04','lookback','p',1,4,6,6.66666666666666629659e-01);
INSERT INTO "recall_curves" VALUES('test','2026-03-04','lookback','(all)',0,4,6,6.66666666666666629659e-01);
INSERT INTO "recall_curves" VALUES('test','2026-03-04','lookback','(all)',1,4,6,6.66666666666666629659e-01);
INSERT INTO "recall_curves" VALUES('test','2026-03-05','lookback','p',1,4,6,6.66666666666666629659e-01);
INSERT INTO "recall_curves" VALUES('test','2026-03-05','lookback','p',0,4,6,6.66666666666666629659e-01);
INSERT INTO "recall_curves" VALUES('test','2026-03-05','lookback','(all)',1,4,6,6.66666666666666629659e-01);
INSERT INTO "recall_curves" VALUES('test','2026-03-05','lookback','(all)',0,4,6,6.66666666666666629659e-01);
INSERT INTO "recall_curves" VALUES('test','2026-03-06','lookback','p',0,4,6,6.66666666666666629659e-01);
INSERT INTO "recall_curves" VALUES('test','2026-03-06','lookback','p',1,4,6,6.66666666666666629659e-01);
INSERT INTO "recall_curves" VALUES('test','2026-03-06','lookback','(all)',0,4,6,6.66666666666666629659e-01);
INSERT INTO "recall_curves" VALUES('test','2026-03-06','lookback','(all)',1,4,6,6.66666666666666629659e-01);
INSERT INTO "recall_curves" VALUES('test','2026-03-07','lookback','p',1,4,6,6.66666666666666629659e-01);
INSERT INTO "recall_curves" VALUES('test','2026-03-07','lookback','p',0,4,6,6.66666666666666629659e-01);
INSERT INTO "recall_curves" VALUES('test','2026-03-07','lookback','(all)',1,4,6,6.66666666666666629659e-01);
INSERT INTO "recall_curves" VALUES('test','2026-03-07','lookback','(all)',0,4,6,6.66666666666666629659e-01);
INSERT INTO "recall_curves" VALUES('test','2026-03-08','lookback','p',0,4,6,6.66666666666666629659e-01);
INSERT INTO "recall_curves" VALUES('test','2026-03-08','lookback','p',1,4,6,6.66666666666666629659e-01);
INSERT INTO "recall_curves" VALUES('test','2026-03-08','lookback','(all)',0,4,6,6.66666666666666629659e-01);
INSERT INTO "recall_curves" VALUES('test','2026-03-08','lookback','(all)',1,4,6,6.66666666666666629659e-01);
INSERT INTO "recall_curves" VALUES('test','2026-03-09','lookback','p',0,4,6,6.66666666666666629659e-01);
INSERT INTO "recall_curves" VALUES('test','2026-03-09','lookback','p',1,4,6,6.66666666666666629659e-01);
INSERT INTO "recall_curves" VALUES('test','2026-03-09','lookback','(all)',0,4,6,6.66666666666666629659e-01);
INSERT INTO "recall_curves" VALUES('test','2026-03-09','lookback','(all)',1,4,6,6.66666666666666629659e-01);
INSERT INTO "recall_curves" VALUES('test','2026-03-10','lookback','p',0,4,6,6.66666666666666629659e-01);
INSERT INTO "recall_curves" VALUES('test','2026-03-10','lookback','p',1,4,6,6.66666666666666629659e-01);
INSERT INTO "recall_curves" VALUES('test','2026-03-10','lookback','(all)',0,4,6,6.66666666666666629659e-01);
INSERT INTO "recall_curves" VALUES('test','2026-03-10','lookback','(all)',1,4,6,6.66666666666666629659e-01);
CREATE TABLE recall_dataset (
	recommender TEXT NOT NULL, 
	day DATE NOT NULL, 
	user_id TEXT NOT NULL, 
	item_id TEXT NOT NULL, 
	matched_at DATETIME NOT NULL, 
	event_types JSON NOT NULL, 
	providers JSON NOT NULL, 
	stages JSON NOT NULL, 
	signals JSON NOT NULL, 
	attributes JSON NOT NULL, 
	attributed_to TEXT, 
	miss_reason TEXT, 
	item_title TEXT, 
	item_age_days INTEGER, 
	PRIMARY KEY (recommender, day, user_id, item_id)
);
INSERT INTO "recall_dataset" VALUES('test','2026-03-04','A1B2C3D4-E5F6-4A7B-8C9D-ABCDEF012341','F0E1D2C3B4A546978899AABBCCDDEE04','2026-03-04 12:00:00.000000','["click"]','["p"]','[]','{"reply":false}','{"locale":"en"}',NULL,NULL,NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-04','A1B2C3D4-E5F6-4A7B-8C9D-ABCDEF012345','F0E1D2C3B4A546978899AABBCCDDEE04','2026-03-04 12:00:00.000000','["click"]','[]','[]','{"reply":false}','{"locale":"en"}',NULL,'user_not_served',NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-04','A1B2C3D4-E5F6-4A7B-8C9D-ABCDEF012342','F0E1D2C3B4A546978899AABBCCDDEE04','2026-03-04 12:00:00.000000','["click"]','["p"]','[]','{"reply":false}','{"locale":"en"}',NULL,NULL,NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-04','A1B2C3D4-E5F6-4A7B-8C9D-ABCDEF012343','F0E1D2C3B4A546978899AABBCCDDEE04','2026-03-04 12:00:00.000000','["click"]','["p"]','[]','{"reply":false}','{"locale":"en"}',NULL,NULL,NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-04','A1B2C3D4-E5F6-4A7B-8C9D-ABCDEF012344','F0E1D2C3B4A546978899AABBCCDDEE04','2026-03-04 12:00:00.000000','["click"]','[]','[]','{"reply":false}','{"locale":"en"}',NULL,'user_not_served',NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-04','A1B2C3D4-E5F6-4A7B-8C9D-ABCDEF012340','F0E1D2C3B4A546978899AABBCCDDEE04','2026-03-04 12:00:00.000000','["click"]','["p"]','[]','{"reply":true}','{"locale":"en"}',NULL,NULL,NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-05','A1B2C3D4-E5F6-4A7B-8C9D-ABCDEF012344','F0E1D2C3B4A546978899AABBCCDDEE05','2026-03-05 12:00:00.000000','["click"]','[]','[]','{"reply":false}','{"locale":"en"}',NULL,'user_not_served',NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-05','A1B2C3D4-E5F6-4A7B-8C9D-ABCDEF012340','F0E1D2C3B4A546978899AABBCCDDEE05','2026-03-05 12:00:00.000000','["click"]','["p"]','[]','{"reply":true}','{"locale":"en"}',NULL,NULL,NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-05','A1B2C3D4-E5F6-4A7B-8C9D-ABCDEF012342','F0E1D2C3B4A546978899AABBCCDDEE05','2026-03-05 12:00:00.000000','["click"]','["p"]','[]','{"reply":false}','{"locale":"en"}',NULL,NULL,NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-05','A1B2C3D4-E5F6-4A7B-8C9D-ABCDEF012343','F0E1D2C3B4A546978899AABBCCDDEE05','2026-03-05 12:00:00.000000','["click"]','["p"]','[]','{"reply":false}','{"locale":"en"}',NULL,NULL,NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-05','A1B2C3D4-E5F6-4A7B-8C9D-ABCDEF012341','F0E1D2C3B4A546978899AABBCCDDEE05','2026-03-05 12:00:00.000000','["click"]','["p"]','[]','{"reply":false}','{"locale":"en"}',NULL,NULL,NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-05','A1B2C3D4-E5F6-4A7B-8C9D-ABCDEF012345','F0E1D2C3B4A546978899AABBCCDDEE05','2026-03-05 12:00:00.000000','["click"]','[]','[]','{"reply":false}','{"locale":"en"}',NULL,'user_not_served',NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-06','A1B2C3D4-E5F6-4A7B-8C9D-ABCDEF012345','F0E1D2C3B4A546978899AABBCCDDEE06','2026-03-06 12:00:00.000000','["click"]','[]','[]','{"reply":false}','{"locale":"en"}',NULL,'user_not_served',NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-06','A1B2C3D4-E5F6-4A7B-8C9D-ABCDEF012341','F0E1D2C3B4A546978899AABBCCDDEE06','2026-03-06 12:00:00.000000','["click"]','["p"]','[]','{"reply":false}','{"locale":"en"}',NULL,NULL,NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-06','A1B2C3D4-E5F6-4A7B-8C9D-ABCDEF012342','F0E1D2C3B4A546978899AABBCCDDEE06','2026-03-06 12:00:00.000000','["click"]','["p"]','[]','{"reply":false}','{"locale":"en"}',NULL,NULL,NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-06','A1B2C3D4-E5F6-4A7B-8C9D-ABCDEF012343','F0E1D2C3B4A546978899AABBCCDDEE06','2026-03-06 12:00:00.000000','["click"]','["p"]','[]','{"reply":false}','{"locale":"en"}',NULL,NULL,NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-06','A1B2C3D4-E5F6-4A7B-8C9D-ABCDEF012340','F0E1D2C3B4A546978899AABBCCDDEE06','2026-03-06 12:00:00.000000','["click"]','["p"]','[]','{"reply":true}','{"locale":"en"}',NULL,NULL,NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-06','A1B2C3D4-E5F6-4A7B-8C9D-ABCDEF012344','F0E1D2C3B4A546978899AABBCCDDEE06','2026-03-06 12:00:00.000000','["click"]','[]','[]','{"reply":false}','{"locale":"en"}',NULL,'user_not_served',NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-09','A1B2C3D4-E5F6-4A7B-8C9D-ABCDEF012345','F0E1D2C3B4A546978899AABBCCDDEE09','2026-03-09 12:00:00.000000','["click"]','[]','[]','{"reply":null}','{"locale":"en"}',NULL,'user_not_served',NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-09','A1B2C3D4-E5F6-4A7B-8C9D-ABCDEF012341','F0E1D2C3B4A546978899AABBCCDDEE09','2026-03-09 12:00:00.000000','["click"]','["p"]','[]','{"reply":null}','{"locale":"en"}',NULL,NULL,NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-09','A1B2C3D4-E5F6-4A7B-8C9D-ABCDEF012340','F0E1D2C3B4A546978899AABBCCDDEE09','2026-03-09 12:00:00.000000','["click"]','["p"]','[]','{"reply":null}','{"locale":"en"}',NULL,NULL,NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-09','A1B2C3D4-E5F6-4A7B-8C9D-ABCDEF012344','F0E1D2C3B4A546978899AABBCCDDEE09','2026-03-09 12:00:00.000000','["click"]','[]','[]','{"reply":null}','{"locale":"en"}',NULL,'user_not_served',NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-09','A1B2C3D4-E5F6-4A7B-8C9D-ABCDEF012342','F0E1D2C3B4A546978899AABBCCDDEE09','2026-03-09 12:00:00.000000','["click"]','["p"]','[]','{"reply":null}','{"locale":"en"}',NULL,NULL,NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-09','A1B2C3D4-E5F6-4A7B-8C9D-ABCDEF012343','F0E1D2C3B4A546978899AABBCCDDEE09','2026-03-09 12:00:00.000000','["click"]','["p"]','[]','{"reply":null}','{"locale":"en"}',NULL,NULL,NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-07','A1B2C3D4-E5F6-4A7B-8C9D-ABCDEF012342','F0E1D2C3B4A546978899AABBCCDDEE07','2026-03-07 12:00:00.000000','["click"]','["p"]','[]','{"reply":false}','{"locale":"en"}',NULL,NULL,NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-07','A1B2C3D4-E5F6-4A7B-8C9D-ABCDEF012343','F0E1D2C3B4A546978899AABBCCDDEE07','2026-03-07 12:00:00.000000','["click"]','["p"]','[]','{"reply":false}','{"locale":"en"}',NULL,NULL,NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-07','A1B2C3D4-E5F6-4A7B-8C9D-ABCDEF012344','F0E1D2C3B4A546978899AABBCCDDEE07','2026-03-07 12:00:00.000000','["click"]','[]','[]','{"reply":false}','{"locale":"en"}',NULL,'user_not_served',NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-07','A1B2C3D4-E5F6-4A7B-8C9D-ABCDEF012340','F0E1D2C3B4A546978899AABBCCDDEE07','2026-03-07 12:00:00.000000','["click"]','["p"]','[]','{"reply":true}','{"locale":"en"}',NULL,NULL,NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-07','A1B2C3D4-E5F6-4A7B-8C9D-ABCDEF012341','F0E1D2C3B4A546978899AABBCCDDEE07','2026-03-07 12:00:00.000000','["click"]','["p"]','[]','{"reply":false}','{"locale":"en"}',NULL,NULL,NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-07','A1B2C3D4-E5F6-4A7B-8C9D-ABCDEF012345','F0E1D2C3B4A546978899AABBCCDDEE07','2026-03-07 12:00:00.000000','["click"]','[]','[]','{"reply":false}','{"locale":"en"}',NULL,'user_not_served',NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-08','A1B2C3D4-E5F6-4A7B-8C9D-ABCDEF012345','F0E1D2C3B4A546978899AABBCCDDEE08','2026-03-08 12:00:00.000000','["click"]','[]','[]','{"reply":false}','{"locale":"en"}',NULL,'user_not_served',NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-08','A1B2C3D4-E5F6-4A7B-8C9D-ABCDEF012341','F0E1D2C3B4A546978899AABBCCDDEE08','2026-03-08 12:00:00.000000','["click"]','["p"]','[]','{"reply":false}','{"locale":"en"}',NULL,NULL,NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-08','A1B2C3D4-E5F6-4A7B-8C9D-ABCDEF012340','F0E1D2C3B4A546978899AABBCCDDEE08','2026-03-08 12:00:00.000000','["click"]','["p"]','[]','{"reply":true}','{"locale":"en"}',NULL,NULL,NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-08','A1B2C3D4-E5F6-4A7B-8C9D-ABCDEF012344','F0E1D2C3B4A546978899AABBCCDDEE08','2026-03-08 12:00:00.000000','["click"]','[]','[]','{"reply":false}','{"locale":"en"}',NULL,'user_not_served',NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-08','A1B2C3D4-E5F6-4A7B-8C9D-ABCDEF012342','F0E1D2C3B4A546978899AABBCCDDEE08','2026-03-08 12:00:00.000000','["click"]','["p"]','[]','{"reply":false}','{"locale":"en"}',NULL,NULL,NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-08','A1B2C3D4-E5F6-4A7B-8C9D-ABCDEF012343','F0E1D2C3B4A546978899AABBCCDDEE08','2026-03-08 12:00:00.000000','["click"]','["p"]','[]','{"reply":false}','{"locale":"en"}',NULL,NULL,NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-10','A1B2C3D4-E5F6-4A7B-8C9D-ABCDEF012340','F0E1D2C3B4A546978899AABBCCDDEE10','2026-03-10 12:00:00.000000','["click"]','["p"]','[]','{"reply":null}','{"locale":"en"}',NULL,NULL,NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-10','A1B2C3D4-E5F6-4A7B-8C9D-ABCDEF012344','F0E1D2C3B4A546978899AABBCCDDEE10','2026-03-10 12:00:00.000000','["click"]','[]','[]','{"reply":null}','{"locale":"en"}',NULL,'user_not_served',NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-10','A1B2C3D4-E5F6-4A7B-8C9D-ABCDEF012342','F0E1D2C3B4A546978899AABBCCDDEE10','2026-03-10 12:00:00.000000','["click"]','["p"]','[]','{"reply":null}','{"locale":"en"}',NULL,NULL,NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-10','A1B2C3D4-E5F6-4A7B-8C9D-ABCDEF012343','F0E1D2C3B4A546978899AABBCCDDEE10','2026-03-10 12:00:00.000000','["click"]','["p"]','[]','{"reply":null}','{"locale":"en"}',NULL,NULL,NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-10','A1B2C3D4-E5F6-4A7B-8C9D-ABCDEF012345','F0E1D2C3B4A546978899AABBCCDDEE10','2026-03-10 12:00:00.000000','["click"]','[]','[]','{"reply":null}','{"locale":"en"}',NULL,'user_not_served',NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-10','A1B2C3D4-E5F6-4A7B-8C9D-ABCDEF012341','F0E1D2C3B4A546978899AABBCCDDEE10','2026-03-10 12:00:00.000000','["click"]','["p"]','[]','{"reply":null}','{"locale":"en"}',NULL,NULL,NULL,NULL);
CREATE TABLE recall_days (
	recommender TEXT NOT NULL, 
	day DATE NOT NULL, 
	status TEXT NOT NULL, 
	reason TEXT, 
	revision INTEGER, 
	published_at DATETIME, 
	PRIMARY KEY (recommender, day)
);
INSERT INTO "recall_days" VALUES('test','2026-03-02','published','The day is frozen. Restating it needs c/2026-03-01.parquet, which has expired. --force uses any files that are left.',1,'2026-12-31 21:28:27.731182');
INSERT INTO "recall_days" VALUES('test','2026-03-03','published','The day is frozen. Restating it needs c/2026-03-01.parquet, which has expired. --force uses any files that are left.',1,'2026-12-31 21:28:31.850294');
INSERT INTO "recall_days" VALUES('test','2026-03-04','published',NULL,1,'2026-12-31 21:28:33.583666');
INSERT INTO "recall_days" VALUES('test','2026-03-05','published',NULL,1,'2026-12-31 21:28:35.452905');
INSERT INTO "recall_days" VALUES('test','2026-03-06','published',NULL,1,'2026-12-31 21:28:37.963985');
INSERT INTO "recall_days" VALUES('test','2026-03-07','published',NULL,1,'2026-12-31 21:28:40.990630');
INSERT INTO "recall_days" VALUES('test','2026-03-08','published',NULL,1,'2026-12-31 21:28:43.173894');
INSERT INTO "recall_days" VALUES('test','2026-03-09','published',NULL,1,'2026-12-31 21:28:45.011338');
INSERT INTO "recall_days" VALUES('test','2026-03-10','published',NULL,1,'2026-12-31 21:28:46.865627');
CREATE TABLE recall_delays (
	recommender TEXT NOT NULL, 
	day DATE NOT NULL, 
	signal TEXT NOT NULL, 
	days_after INTEGER NOT NULL, 
	signalled BIGINT NOT NULL, 
	PRIMARY KEY (recommender, day, signal, days_after)
);
INSERT INTO "recall_delays" VALUES('test','2026-03-02','reply',1,1);
INSERT INTO "recall_delays" VALUES('test','2026-03-03','reply',1,1);
INSERT INTO "recall_delays" VALUES('test','2026-03-04','reply',1,1);
INSERT INTO "recall_delays" VALUES('test','2026-03-05','reply',1,1);
INSERT INTO "recall_delays" VALUES('test','2026-03-06','reply',1,1);
INSERT INTO "recall_delays" VALUES('test','2026-03-07','reply',1,1);
INSERT INTO "recall_delays" VALUES('test','2026-03-08','reply',1,1);
CREATE TABLE recall_experiment_status (
	recommender TEXT NOT NULL, 
	experiment TEXT NOT NULL, 
	first_day DATE, 
	last_day DATE, 
	arms JSON, 
	users_in_two_variants BIGINT, 
	split_p_value DOUBLE, 
	notes TEXT, 
	question TEXT NOT NULL, 
	fingerprint TEXT NOT NULL, 
	updated_at DATETIME NOT NULL, 
	PRIMARY KEY (recommender, experiment)
);
INSERT INTO "recall_experiment_status" VALUES('test','early','2026-03-02','2026-03-04','{"a": {"users": 3, "users_with_matches": 3}, "b": {"users": 3, "users_with_matches": 3}}',0,NULL,'It is frozen: some of what it was computed from has expired, or is gone from the workspace.','ba05d34f12a7fa08d75337e5','77cf9bb6ed3b6fc91348c1f1','2026-12-31 21:28:46.865627');
CREATE TABLE recall_experiments (
	recommender TEXT NOT NULL, 
	experiment TEXT NOT NULL, 
	variant TEXT NOT NULL, 
	metric TEXT NOT NULL, 
	signal TEXT NOT NULL, 
	stage TEXT NOT NULL, 
	provider TEXT NOT NULL, 
	users BIGINT NOT NULL, 
	control_value DOUBLE, 
	variant_value DOUBLE, 
	difference DOUBLE, 
	ci_low DOUBLE, 
	ci_high DOUBLE, 
	p_value DOUBLE, 
	lift DOUBLE, 
	verdict TEXT NOT NULL, 
	is_primary BOOLEAN NOT NULL, 
	control_users BIGINT NOT NULL, 
	days INTEGER NOT NULL, 
	error DOUBLE, 
	alpha DOUBLE, 
	sequential_low DOUBLE, 
	sequential_high DOUBLE, 
	detectable DOUBLE, 
	error_decay DOUBLE, 
	capped_difference DOUBLE, 
	capped_ci_low DOUBLE, 
	capped_ci_high DOUBLE, 
	PRIMARY KEY (recommender, experiment, variant, metric, signal, stage, provider)
);
INSERT INTO "recall_experiments" VALUES('test','early','b','recall','(all)','retrieved','(all)',3,6.66666666666666629659e-01,6.66666666666666629659e-01,0.0,-1.30882877431837174597e+00,1.30882877431837174597e+00,1.0,0.0,'inconclusive',1,3,3,4.7140452079103167815e-01,0.05,-1.43077050031505725868e+00,1.43077050031505725868e+00,1.82751455461505396549e+00,0.05,0.0,-1.30882877431837174597e+00,1.30882877431837174597e+00);
INSERT INTO "recall_experiments" VALUES('test','early','b','recall','(all)','retrieved','p',3,6.66666666666666629659e-01,6.66666666666666629659e-01,0.0,-1.30882877431837174597e+00,1.30882877431837174597e+00,1.0,0.0,'inconclusive',0,3,3,4.7140452079103167815e-01,0.025,-1.54684795342977232657e+00,1.54684795342977232657e+00,1.94359200772976881133e+00,NULL,0.0,-1.30882877431837174597e+00,1.30882877431837174597e+00);
INSERT INTO "recall_experiments" VALUES('test','early','b','per_user','(all)','retrieved','(all)',3,3.0,3.0,0.0,NULL,NULL,NULL,0.0,'inconclusive',0,3,3,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "recall_experiments" VALUES('test','early','b','recall','reply','retrieved','(all)',3,1.0,NULL,NULL,NULL,NULL,NULL,NULL,'inconclusive',0,3,3,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "recall_experiments" VALUES('test','early','b','recall','reply','retrieved','p',3,1.0,NULL,NULL,NULL,NULL,NULL,NULL,'inconclusive',0,3,3,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "recall_experiments" VALUES('test','early','b','per_user','reply','retrieved','(all)',3,1.0,0.0,-1.0,-5.30265272974946366701e+00,3.30265272974946366701e+00,4.22649730810374213429e-01,-1.0,'inconclusive',0,3,3,1.0,0.025,-4.28136003200417469827e+00,2.28136003200417469827e+00,4.12298126557708854988e+00,NULL,-1.0,-5.30265272974946366701e+00,3.30265272974946366701e+00);
CREATE TABLE recall_funnel (
	recommender TEXT NOT NULL, 
	day DATE NOT NULL, 
	signal TEXT NOT NULL, 
	provider TEXT NOT NULL, 
	stage TEXT NOT NULL, 
	position INTEGER NOT NULL, 
	matches BIGINT NOT NULL, 
	seen BIGINT NOT NULL, 
	passed BIGINT NOT NULL, 
	cumulative_recall DOUBLE, 
	share_of_retrieved DOUBLE, 
	survival DOUBLE, 
	PRIMARY KEY (recommender, day, signal, provider, stage)
);
INSERT INTO "recall_funnel" VALUES('test','2026-03-02','(all)','(all)','retrieved',0,6,4,4,6.66666666666666629659e-01,1.0,NULL);
INSERT INTO "recall_funnel" VALUES('test','2026-03-02','(all)','p','retrieved',0,6,4,4,6.66666666666666629659e-01,1.0,NULL);
INSERT INTO "recall_funnel" VALUES('test','2026-03-03','(all)','p','retrieved',0,6,4,4,6.66666666666666629659e-01,1.0,NULL);
INSERT INTO "recall_funnel" VALUES('test','2026-03-03','(all)','(all)','retrieved',0,6,4,4,6.66666666666666629659e-01,1.0,NULL);
INSERT INTO "recall_funnel" VALUES('test','2026-03-02','reply','(all)','retrieved',0,1,1,1,1.0,1.0,NULL);
INSERT INTO "recall_funnel" VALUES('test','2026-03-04','(all)','(all)','retrieved',0,6,4,4,6.66666666666666629659e-01,1.0,NULL);
INSERT INTO "recall_funnel" VALUES('test','2026-03-02','reply','p','retrieved',0,1,1,1,1.0,1.0,NULL);
INSERT INTO "recall_funnel" VALUES('test','2026-03-04','(all)','p','retrieved',0,6,4,4,6.66666666666666629659e-01,1.0,NULL);
INSERT INTO "recall_funnel" VALUES('test','2026-03-03','reply','p','retrieved',0,1,1,1,1.0,1.0,NULL);
INSERT INTO "recall_funnel" VALUES('test','2026-03-03','reply','(all)','retrieved',0,1,1,1,1.0,1.0,NULL);
INSERT INTO "recall_funnel" VALUES('test','2026-03-05','(all)','p','retrieved',0,6,4,4,6.66666666666666629659e-01,1.0,NULL);
INSERT INTO "recall_funnel" VALUES('test','2026-03-05','(all)','(all)','retrieved',0,6,4,4,6.66666666666666629659e-01,1.0,NULL);
INSERT INTO "recall_funnel" VALUES('test','2026-03-04','reply','(all)','retrieved',0,1,1,1,1.0,1.0,NULL);
INSERT INTO "recall_funnel" VALUES('test','2026-03-04','reply','p','retrieved',0,1,1,1,1.0,1.0,NULL);
INSERT INTO "recall_funnel" VALUES('test','2026-03-06','(all)','(all)','retrieved',0,6,4,4,6.66666666666666629659e-01,1.0,NULL);
INSERT INTO "recall_funnel" VALUES('test','2026-03-06','(all)','p','retrieved',0,6,4,4,6.66666666666666629659e-01,1.0,NULL);
INSERT INTO "recall_funnel" VALUES('test','2026-03-05','reply','p','retrieved',0,1,1,1,1.0,1.0,NULL);
INSERT INTO "recall_funnel" VALUES('test','2026-03-07','(all)','(all)','retrieved',0,6,4,4,6.66666666666666629659e-01,1.0,NULL);
INSERT INTO "recall_funnel" VALUES('test','2026-03-07','(all)','p','retrieved',0,6,4,4,6.66666666666666629659e-01,1.0,NULL);
INSERT INTO "recall_funnel" VALUES('test','2026-03-05','reply','(all)','retrieved',0,1,1,1,1.0,1.0,NULL);
INSERT INTO "recall_funnel" VALUES('test','2026-03-08','(all)','(all)','retrieved',0,6,4,4,6.66666666666666629659e-01,1.0,NULL);
INSERT INTO "recall_funnel" VALUES('test','2026-03-08','(all)','p','retrieved',0,6,4,4,6.66666666666666629659e-01,1.0,NULL);
INSERT INTO "recall_funnel" VALUES('test','2026-03-06','reply','p','retrieved',0,1,1,1,1.0,1.0,NULL);
INSERT INTO "recall_funnel" VALUES('test','2026-03-06','reply','(all)','retrieved',0,1,1,1,1.0,1.0,NULL);
INSERT INTO "recall_funnel" VALUES('test','2026-03-07','reply','(all)','retrieved',0,1,1,1,1.0,1.0,NULL);
INSERT INTO "recall_funnel" VALUES('test','2026-03-09','(all)','p','retrieved',0,6,4,4,6.66666666666666629659e-01,1.0,NULL);
INSERT INTO "recall_funnel" VALUES('test','2026-03-09','(all)','(all)','retrieved',0,6,4,4,6.66666666666666629659e-01,1.0,NULL);
INSERT INTO "recall_funnel" VALUES('test','2026-03-07','reply','p','retrieved',0,1,1,1,1.0,1.0,NULL);
INSERT INTO "recall_funnel" VALUES('test','2026-03-10','(all)','p','retrieved',0,6,4,4,6.66666666666666629659e-01,1.0,NULL);
INSERT INTO "recall_funnel" VALUES('test','2026-03-08','reply','(all)','retrieved',0,1,1,1,1.0,1.0,NULL);
INSERT INTO "recall_funnel" VALUES('test','2026-03-08','reply','p','retrieved',0,1,1,1,1.0,1.0,NULL);
INSERT INTO "recall_funnel" VALUES('test','2026-03-10','(all)','(all)','retrieved',0,6,4,4,6.66666666666666629659e-01,1.0,NULL);
CREATE TABLE recall_incidents (
	recommender TEXT NOT NULL, 
	id INTEGER NOT NULL, 
	cause_id INTEGER NOT NULL, 
	kind TEXT NOT NULL, 
	log TEXT, 
	signal TEXT NOT NULL, 
	stage TEXT NOT NULL, 
	provider TEXT NOT NULL, 
	dimension TEXT NOT NULL, 
	segment TEXT NOT NULL, 
	lookback_days INTEGER, 
	since DATE NOT NULL, 
	opened_on DATE NOT NULL, 
	seen_through DATE NOT NULL, 
	resolved_on DATE, 
	resolution TEXT, 
	expected DOUBLE, 
	observed DOUBLE, 
	explanation TEXT NOT NULL, 
	notified_at DATETIME, 
	PRIMARY KEY (recommender, id)
);
INSERT INTO "recall_incidents" VALUES('test',1,1,'data_blocked','sent','(all)','retrieved','(all)','(all)','(all)',NULL,'2026-03-09','2026-03-09','2026-03-10',NULL,NULL,NULL,NULL,'The log sent is blocked, which holds up 2026-03-10. s/2026-03-09.csv: 1 of 1 rows are rejected. Row 2 has the time ''ann@mail.test'', which is unreadable or ambiguous. Set the log''s time_format in strptime''s codes, as in ''%d/%m/%Y %H:%M'' or ''%m/%d/%Y %I:%M:%S %p''.',NULL);
CREATE TABLE recall_messages (
	recommender TEXT NOT NULL, 
	id INTEGER NOT NULL, 
	cause_id INTEGER, 
	event TEXT NOT NULL, 
	headline TEXT NOT NULL, 
	body TEXT NOT NULL, 
	delivered_to TEXT NOT NULL, 
	created_at DATETIME NOT NULL, 
	done_at DATETIME, 
	PRIMARY KEY (id)
);
INSERT INTO "recall_messages" VALUES('test',1,1,'opened','the log sent is blocked','Incident 1 (data_blocked) opened, on the data of 2026-03-09.
The log sent is blocked, which holds up 2026-03-10. s/2026-03-09.csv: 1 of 1 rows are rejected. Row 2 has the time ''ann@mail.test'', which is unreadable or ambiguous. Set the log''s time_format in strptime''s codes, as in ''%d/%m/%Y %H:%M'' or ''%m/%d/%Y %I:%M:%S %p''.','','2026-12-31 21:28:48.780556','2026-12-31 21:28:48.817339');
CREATE TABLE recall_metrics (
	recommender TEXT NOT NULL, 
	day DATE NOT NULL, 
	direction TEXT NOT NULL, 
	signal TEXT NOT NULL, 
	stage TEXT NOT NULL, 
	provider TEXT NOT NULL, 
	dimension TEXT NOT NULL, 
	segment TEXT NOT NULL, 
	covered BIGINT NOT NULL, 
	matches BIGINT NOT NULL, 
	recall DOUBLE, 
	ci_low DOUBLE, 
	ci_high DOUBLE, 
	PRIMARY KEY (recommender, day, direction, signal, stage, provider, dimension, segment)
);
INSERT INTO "recall_metrics" VALUES('test','2026-03-02','backward','(all)','retrieved','p','locale','en',4,6,6.66666666666666629659e-01,2.75198994210991809694e-01,9.13306850861283159304e-01);
INSERT INTO "recall_metrics" VALUES('test','2026-03-02','backward','(all)','retrieved','(all)','(all)','(all)',4,6,6.66666666666666629659e-01,2.75198994210991809694e-01,9.13306850861283159304e-01);
INSERT INTO "recall_metrics" VALUES('test','2026-03-02','backward','(all)','retrieved','(all)','locale','en',4,6,6.66666666666666629659e-01,2.75198994210991809694e-01,9.13306850861283159304e-01);
INSERT INTO "recall_metrics" VALUES('test','2026-03-02','backward','(all)','retrieved','p','(all)','(all)',4,6,6.66666666666666629659e-01,2.75198994210991809694e-01,9.13306850861283159304e-01);
INSERT INTO "recall_metrics" VALUES('test','2026-03-03','backward','(all)','retrieved','(all)','(all)','(all)',4,6,6.66666666666666629659e-01,2.75198994210991809694e-01,9.13306850861283159304e-01);
INSERT INTO "recall_metrics" VALUES('test','2026-03-03','backward','(all)','retrieved','(all)','locale','en',4,6,6.66666666666666629659e-01,2.75198994210991809694e-01,9.13306850861283159304e-01);
INSERT INTO "recall_metrics" VALUES('test','2026-03-03','backward','(all)','retrieved','p','(all)','(all)',4,6,6.66666666666666629659e-01,2.75198994210991809694e-01,9.13306850861283159304e-01);
INSERT INTO "recall_metrics" VALUES('test','2026-03-03','backward','(all)','retrieved','p','locale','en',4,6,6.66666666666666629659e-01,2.75198994210991809694e-01,9.13306850861283159304e-01);
INSERT INTO "recall_metrics" VALUES('test','2026-03-02','forward','(all)','retrieved','p','(all)','(all)',4,12,3.33333333333333314829e-01,1.38120091091213204048e-01,6.093779111272004112e-01);
INSERT INTO "recall_metrics" VALUES('test','2026-03-02','forward','(all)','retrieved','p','locale','en',4,12,3.33333333333333314829e-01,1.38120091091213204048e-01,6.093779111272004112e-01);
INSERT INTO "recall_metrics" VALUES('test','2026-03-02','forward','(all)','retrieved','(all)','(all)','(all)',4,12,3.33333333333333314829e-01,1.38120091091213204048e-01,6.093779111272004112e-01);
INSERT INTO "recall_metrics" VALUES('test','2026-03-02','forward','(all)','retrieved','(all)','locale','en',4,12,3.33333333333333314829e-01,1.38120091091213204048e-01,6.093779111272004112e-01);
INSERT INTO "recall_metrics" VALUES('test','2026-03-02','backward','reply','retrieved','(all)','locale','en',1,1,1.0,2.06549314377237447359e-01,1.0);
INSERT INTO "recall_metrics" VALUES('test','2026-03-04','backward','(all)','retrieved','(all)','(all)','(all)',4,6,6.66666666666666629659e-01,2.75198994210991809694e-01,9.13306850861283159304e-01);
INSERT INTO "recall_metrics" VALUES('test','2026-03-02','backward','reply','retrieved','(all)','(all)','(all)',1,1,1.0,2.06549314377237447359e-01,1.0);
INSERT INTO "recall_metrics" VALUES('test','2026-03-04','backward','(all)','retrieved','(all)','locale','en',4,6,6.66666666666666629659e-01,2.75198994210991809694e-01,9.13306850861283159304e-01);
INSERT INTO "recall_metrics" VALUES('test','2026-03-02','backward','reply','retrieved','p','locale','en',1,1,1.0,2.06549314377237447359e-01,1.0);
INSERT INTO "recall_metrics" VALUES('test','2026-03-04','backward','(all)','retrieved','p','(all)','(all)',4,6,6.66666666666666629659e-01,2.75198994210991809694e-01,9.13306850861283159304e-01);
INSERT INTO "recall_metrics" VALUES('test','2026-03-02','backward','reply','retrieved','p','(all)','(all)',1,1,1.0,2.06549314377237447359e-01,1.0);
INSERT INTO "recall_metrics" VALUES('test','2026-03-04','backward','(all)','retrieved','p','locale','en',4,6,6.66666666666666629659e-01,2.75198994210991809694e-01,9.13306850861283159304e-01);
INSERT INTO "recall_metrics" VALUES('test','2026-03-03','forward','(all)','retrieved','p','locale','en',4,12,3.33333333333333314829e-01,1.38120091091213204048e-01,6.093779111272004112e-01);
INSERT INTO "recall_metrics" VALUES('test','2026-03-03','forward','(all)','retrieved','(all)','locale','en',4,12,3.33333333333333314829e-01,1.38120091091213204048e-01,6.093779111272004112e-01);
INSERT INTO "recall_metrics" VALUES('test','2026-03-03','forward','(all)','retrieved','p','(all)','(all)',4,12,3.33333333333333314829e-01,1.38120091091213204048e-01,6.093779111272004112e-01);
INSERT INTO "recall_metrics" VALUES('test','2026-03-03','forward','(all)','retrieved','(all)','(all)','(all)',4,12,3.33333333333333314829e-01,1.38120091091213204048e-01,6.093779111272004112e-01);
INSERT INTO "recall_metrics" VALUES('test','2026-03-03','backward','reply','retrieved','p','locale','en',1,1,1.0,2.06549314377237447359e-01,1.0);
INSERT INTO "recall_metrics" VALUES('test','2026-03-03','backward','reply','retrieved','p','(all)','(all)',1,1,1.0,2.06549314377237447359e-01,1.0);
INSERT INTO "recall_metrics" VALUES('test','2026-03-03','backward','reply','retrieved','(all)','(all)','(all)',1,1,1.0,2.06549314377237447359e-01,1.0);
INSERT INTO "recall_metrics" VALUES('test','2026-03-03','backward','reply','retrieved','(all)','locale','en',1,1,1.0,2.06549314377237447359e-01,1.0);
INSERT INTO "recall_metrics" VALUES('test','2026-03-05','backward','(all)','retrieved','(all)','(all)','(all)',4,6,6.66666666666666629659e-01,2.75198994210991809694e-01,9.13306850861283159304e-01);
INSERT INTO "recall_metrics" VALUES('test','2026-03-05','backward','(all)','retrieved','(all)','locale','en',4,6,6.66666666666666629659e-01,2.75198994210991809694e-01,9.13306850861283159304e-01);
INSERT INTO "recall_metrics" VALUES('test','2026-03-05','backward','(all)','retrieved','p','(all)','(all)',4,6,6.66666666666666629659e-01,2.75198994210991809694e-01,9.13306850861283159304e-01);
INSERT INTO "recall_metrics" VALUES('test','2026-03-05','backward','(all)','retrieved','p','locale','en',4,6,6.66666666666666629659e-01,2.75198994210991809694e-01,9.13306850861283159304e-01);
INSERT INTO "recall_metrics" VALUES('test','2026-03-04','forward','(all)','retrieved','p','(all)','(all)',4,12,3.33333333333333314829e-01,1.38120091091213204048e-01,6.093779111272004112e-01);
INSERT INTO "recall_metrics" VALUES('test','2026-03-02','forward','reply','retrieved','p','locale','en',1,2,0.5,5.46207555288520385516e-02,0.945379244471148);
INSERT INTO "recall_metrics" VALUES('test','2026-03-04','forward','(all)','retrieved','(all)','(all)','(all)',4,12,3.33333333333333314829e-01,1.38120091091213204048e-01,6.093779111272004112e-01);
INSERT INTO "recall_metrics" VALUES('test','2026-03-02','forward','reply','retrieved','(all)','locale','en',1,2,0.5,5.46207555288520385516e-02,0.945379244471148);
INSERT INTO "recall_metrics" VALUES('test','2026-03-02','forward','reply','retrieved','p','(all)','(all)',1,2,0.5,5.46207555288520385516e-02,0.945379244471148);
INSERT INTO "recall_metrics" VALUES('test','2026-03-04','forward','(all)','retrieved','p','locale','en',4,12,3.33333333333333314829e-01,1.38120091091213204048e-01,6.093779111272004112e-01);
INSERT INTO "recall_metrics" VALUES('test','2026-03-02','forward','reply','retrieved','(all)','(all)','(all)',1,2,0.5,5.46207555288520385516e-02,0.945379244471148);
INSERT INTO "recall_metrics" VALUES('test','2026-03-04','forward','(all)','retrieved','(all)','locale','en',4,12,3.33333333333333314829e-01,1.38120091091213204048e-01,6.093779111272004112e-01);
INSERT INTO "recall_metrics" VALUES('test','2026-03-04','backward','reply','retrieved','p','(all)','(all)',1,1,1.0,2.06549314377237447359e-01,1.0);
INSERT INTO "recall_metrics" VALUES('test','2026-03-04','backward','reply','retrieved','p','locale','en',1,1,1.0,2.06549314377237447359e-01,1.0);
INSERT INTO "recall_metrics" VALUES('test','2026-03-04','backward','reply','retrieved','(all)','(all)','(all)',1,1,1.0,2.06549314377237447359e-01,1.0);
INSERT INTO "recall_metrics" VALUES('test','2026-03-04','backward','reply','retrieved','(all)','locale','en',1,1,1.0,2.06549314377237447359e-01,1.0);
INSERT INTO "recall_metrics" VALUES('test','2026-03-06','backward','(all)','retrieved','p','locale','en',4,6,6.66666666666666629659e-01,2.75198994210991809694e-01,9.13306850861283159304e-01);
INSERT INTO "recall_metrics" VALUES('test','2026-03-06','backward','(all)','retrieved','(all)','(all)','(all)',4,6,6.66666666666666629659e-01,2.75198994210991809694e-01,9.13306850861283159304e-01);
INSERT INTO "recall_metrics" VALUES('test','2026-03-06','backward','(all)','retrieved','(all)','locale','en',4,6,6.66666666666666629659e-01,2.75198994210991809694e-01,9.13306850861283159304e-01);
INSERT INTO "recall_metrics" VALUES('test','2026-03-06','backward','(all)','retrieved','p','(all)','(all)',4,6,6.66666666666666629659e-01,2.75198994210991809694e-01,9.13306850861283159304e-01);
INSERT INTO "recall_metrics" VALUES('test','2026-03-03','forward','reply','retrieved','p','locale','en',1,2,0.5,5.46207555288520385516e-02,0.945379244471148);
INSERT INTO "recall_metrics" VALUES('test','2026-03-03','forward','reply','retrieved','p','(all)','(all)',1,2,0.5,5.46207555288520385516e-02,0.945379244471148);
INSERT INTO "recall_metrics" VALUES('test','2026-03-03','forward','reply','retrieved','(all)','(all)','(all)',1,2,0.5,5.46207555288520385516e-02,0.945379244471148);
INSERT INTO "recall_metrics" VALUES('test','2026-03-03','forward','reply','retrieved','(all)','locale','en',1,2,0.5,5.46207555288520385516e-02,0.945379244471148);
INSERT INTO "recall_metrics" VALUES('test','2026-03-05','forward','(all)','retrieved','p','(all)','(all)',4,12,3.33333333333333314829e-01,1.38120091091213204048e-01,6.093779111272004112e-01);
INSERT INTO "recall_metrics" VALUES('test','2026-03-05','forward','(all)','retrieved','p','locale','en',4,12,3.33333333333333314829e-01,1.38120091091213204048e-01,6.093779111272004112e-01);
INSERT INTO "recall_metrics" VALUES('test','2026-03-05','forward','(all)','retrieved','(all)','(all)','(all)',4,12,3.33333333333333314829e-01,1.38120091091213204048e-01,6.093779111272004112e-01);
INSERT INTO "recall_metrics" VALUES('test','2026-03-05','forward','(all)','retrieved','(all)','locale','en',4,12,3.33333333333333314829e-01,1.38120091091213204048e-01,6.093779111272004112e-01);
INSERT INTO "recall_metrics" VALUES('test','2026-03-05','backward','reply','retrieved','(all)','locale','en',1,1,1.0,2.06549314377237447359e-01,1.0);
INSERT INTO "recall_metrics" VALUES('test','2026-03-07','backward','(all)','retrieved','(all)','(all)','(all)',4,6,6.66666666666666629659e-01,2.75198994210991809694e-01,9.13306850861283159304e-01);
INSERT INTO "recall_metrics" VALUES('test','2026-03-05','backward','reply','retrieved','(all)','(all)','(all)',1,1,1.0,2.06549314377237447359e-01,1.0);
INSERT INTO "recall_metrics" VALUES('test','2026-03-07','backward','(all)','retrieved','(all)','locale','en',4,6,6.66666666666666629659e-01,2.75198994210991809694e-01,9.13306850861283159304e-01);
INSERT INTO "recall_metrics" VALUES('test','2026-03-05','backward','reply','retrieved','p','locale','en',1,1,1.0,2.06549314377237447359e-01,1.0);
INSERT INTO "recall_metrics" VALUES('test','2026-03-07','backward','(all)','retrieved','p','(all)','(all)',4,6,6.66666666666666629659e-01,2.75198994210991809694e-01,9.13306850861283159304e-01);
INSERT INTO "recall_metrics" VALUES('test','2026-03-05','backward','reply','retrieved','p','(all)','(all)',1,1,1.0,2.06549314377237447359e-01,1.0);
INSERT INTO "recall_metrics" VALUES('test','2026-03-07','backward','(all)','retrieved','p','locale','en',4,6,6.66666666666666629659e-01,2.75198994210991809694e-01,9.13306850861283159304e-01);
INSERT INTO "recall_metrics" VALUES('test','2026-03-04','forward','reply','retrieved','p','(all)','(all)',1,2,0.5,5.46207555288520385516e-02,0.945379244471148);
INSERT INTO "recall_metrics" VALUES('test','2026-03-04','forward','reply','retrieved','p','locale','en',1,2,0.5,5.46207555288520385516e-02,0.945379244471148);
INSERT INTO "recall_metrics" VALUES('test','2026-03-04','forward','reply','retrieved','(all)','(all)','(all)',1,2,0.5,5.46207555288520385516e-02,0.945379244471148);
INSERT INTO "recall_metrics" VALUES('test','2026-03-04','forward','reply','retrieved','(all)','locale','en',1,2,0.5,5.46207555288520385516e-02,0.945379244471148);
INSERT INTO "recall_metrics" VALUES('test','2026-03-06','forward','(all)','retrieved','p','(all)','(all)',4,12,3.33333333333333314829e-01,1.38120091091213204048e-01,6.093779111272004112e-01);
INSERT INTO "recall_metrics" VALUES('test','2026-03-06','forward','(all)','retrieved','p','locale','en',4,12,3.33333333333333314829e-01,1.38120091091213204048e-01,6.093779111272004112e-01);
INSERT INTO "recall_metrics" VALUES('test','2026-03-06','forward','(all)','retrieved','(all)','(all)','(all)',4,12,3.33333333333333314829e-01,1.38120091091213204048e-01,6.093779111272004112e-01);
INSERT INTO "recall_metrics" VALUES('test','2026-03-06','forward','(all)','retrieved','(all)','locale','en',4,12,3.33333333333333314829e-01,1.38120091091213204048e-01,6.093779111272004112e-01);
INSERT INTO "recall_metrics" VALUES('test','2026-03-06','backward','reply','retrieved','(all)','(all)','(all)',1,1,1.0,2.06549314377237447359e-01,1.0);
INSERT INTO "recall_metrics" VALUES('test','2026-03-08','backward','(all)','retrieved','(all)','locale','en',4,6,6.66666666666666629659e-01,2.75198994210991809694e-01,9.13306850861283159304e-01);
INSERT INTO "recall_metrics" VALUES('test','2026-03-06','backward','reply','retrieved','(all)','locale','en',1,1,1.0,2.06549314377237447359e-01,1.0);
INSERT INTO "recall_metrics" VALUES('test','2026-03-08','backward','(all)','retrieved','(all)','(all)','(all)',4,6,6.66666666666666629659e-01,2.75198994210991809694e-01,9.13306850861283159304e-01);
INSERT INTO "recall_metrics" VALUES('test','2026-03-06','backward','reply','retrieved','p','(all)','(all)',1,1,1.0,2.06549314377237447359e-01,1.0);
INSERT INTO "recall_metrics" VALUES('test','2026-03-08','backward','(all)','retrieved','p','locale','en',4,6,6.66666666666666629659e-01,2.75198994210991809694e-01,9.13306850861283159304e-01);
INSERT INTO "recall_metrics" VALUES('test','2026-03-06','backward','reply','retrieved','p','locale','en',1,1,1.0,2.06549314377237447359e-01,1.0);
INSERT INTO "recall_metrics" VALUES('test','2026-03-08','backward','(all)','retrieved','p','(all)','(all)',4,6,6.66666666666666629659e-01,2.75198994210991809694e-01,9.13306850861283159304e-01);
INSERT INTO "recall_metrics" VALUES('test','2026-03-05','forward','reply','retrieved','p','(all)','(all)',1,2,0.5,5.46207555288520385516e-02,0.945379244471148);
INSERT INTO "recall_metrics" VALUES('test','2026-03-07','forward','(all)','retrieved','p','locale','en',4,12,3.33333333333333314829e-01,1.38120091091213204048e-01,6.093779111272004112e-01);
INSERT INTO "recall_metrics" VALUES('test','2026-03-05','forward','reply','retrieved','p','locale','en',1,2,0.5,5.46207555288520385516e-02,0.945379244471148);
INSERT INTO "recall_metrics" VALUES('test','2026-03-05','forward','reply','retrieved','(all)','(all)','(all)',1,2,0.5,5.46207555288520385516e-02,0.945379244471148);
INSERT INTO "recall_metrics" VALUES('test','2026-03-07','forward','(all)','retrieved','(all)','locale','en',4,12,3.33333333333333314829e-01,1.38120091091213204048e-01,6.093779111272004112e-01);
INSERT INTO "recall_metrics" VALUES('test','2026-03-05','forward','reply','retrieved','(all)','locale','en',1,2,0.5,5.46207555288520385516e-02,0.945379244471148);
INSERT INTO "recall_metrics" VALUES('test','2026-03-07','forward','(all)','retrieved','p','(all)','(all)',4,12,3.33333333333333314829e-01,1.38120091091213204048e-01,6.093779111272004112e-01);
INSERT INTO "recall_metrics" VALUES('test','2026-03-07','forward','(all)','retrieved','(all)','(all)','(all)',4,12,3.33333333333333314829e-01,1.38120091091213204048e-01,6.093779111272004112e-01);
INSERT INTO "recall_metrics" VALUES('test','2026-03-07','backward','reply','retrieved','(all)','locale','en',1,1,1.0,2.06549314377237447359e-01,1.0);
INSERT INTO "recall_metrics" VALUES('test','2026-03-09','backward','(all)','retrieved','(all)','locale','en',4,6,6.66666666666666629659e-01,2.75198994210991809694e-01,9.13306850861283159304e-01);
INSERT INTO "recall_metrics" VALUES('test','2026-03-07','backward','reply','retrieved','(all)','(all)','(all)',1,1,1.0,2.06549314377237447359e-01,1.0);
INSERT INTO "recall_metrics" VALUES('test','2026-03-09','backward','(all)','retrieved','(all)','(all)','(all)',4,6,6.66666666666666629659e-01,2.75198994210991809694e-01,9.13306850861283159304e-01);
INSERT INTO "recall_metrics" VALUES('test','2026-03-07','backward','reply','retrieved','p','locale','en',1,1,1.0,2.06549314377237447359e-01,1.0);
INSERT INTO "recall_metrics" VALUES('test','2026-03-09','backward','(all)','retrieved','p','locale','en',4,6,6.66666666666666629659e-01,2.75198994210991809694e-01,9.13306850861283159304e-01);
INSERT INTO "recall_metrics" VALUES('test','2026-03-07','backward','reply','retrieved','p','(all)','(all)',1,1,1.0,2.06549314377237447359e-01,1.0);
INSERT INTO "recall_metrics" VALUES('test','2026-03-09','backward','(all)','retrieved','p','(all)','(all)',4,6,6.66666666666666629659e-01,2.75198994210991809694e-01,9.13306850861283159304e-01);
INSERT INTO "recall_metrics" VALUES('test','2026-03-08','forward','(all)','retrieved','p','(all)','(all)',4,12,3.33333333333333314829e-01,1.38120091091213204048e-01,6.093779111272004112e-01);
INSERT INTO "recall_metrics" VALUES('test','2026-03-06','forward','reply','retrieved','p','locale','en',1,2,0.5,5.46207555288520385516e-02,0.945379244471148);
INSERT INTO "recall_metrics" VALUES('test','2026-03-08','forward','(all)','retrieved','p','locale','en',4,12,3.33333333333333314829e-01,1.38120091091213204048e-01,6.093779111272004112e-01);
INSERT INTO "recall_metrics" VALUES('test','2026-03-08','forward','(all)','retrieved','(all)','(all)','(all)',4,12,3.33333333333333314829e-01,1.38120091091213204048e-01,6.093779111272004112e-01);
INSERT INTO "recall_metrics" VALUES('test','2026-03-06','forward','reply','retrieved','(all)','locale','en',1,2,0.5,5.46207555288520385516e-02,0.945379244471148);
INSERT INTO "recall_metrics" VALUES('test','2026-03-08','forward','(all)','retrieved','(all)','locale','en',4,12,3.33333333333333314829e-01,1.38120091091213204048e-01,6.093779111272004112e-01);
INSERT INTO "recall_metrics" VALUES('test','2026-03-06','forward','reply','retrieved','p','(all)','(all)',1,2,0.5,5.46207555288520385516e-02,0.945379244471148);
INSERT INTO "recall_metrics" VALUES('test','2026-03-06','forward','reply','retrieved','(all)','(all)','(all)',1,2,0.5,5.46207555288520385516e-02,0.945379244471148);
INSERT INTO "recall_metrics" VALUES('test','2026-03-08','backward','reply','retrieved','(all)','(all)','(all)',1,1,1.0,2.06549314377237447359e-01,1.0);
INSERT INTO "recall_metrics" VALUES('test','2026-03-10','backward','(all)','retrieved','(all)','(all)','(all)',4,6,6.66666666666666629659e-01,2.75198994210991809694e-01,9.13306850861283159304e-01);
INSERT INTO "recall_metrics" VALUES('test','2026-03-08','backward','reply','retrieved','(all)','locale','en',1,1,1.0,2.06549314377237447359e-01,1.0);
INSERT INTO "recall_metrics" VALUES('test','2026-03-10','backward','(all)','retrieved','(all)','locale','en',4,6,6.66666666666666629659e-01,2.75198994210991809694e-01,9.13306850861283159304e-01);
INSERT INTO "recall_metrics" VALUES('test','2026-03-08','backward','reply','retrieved','p','(all)','(all)',1,1,1.0,2.06549314377237447359e-01,1.0);
INSERT INTO "recall_metrics" VALUES('test','2026-03-10','backward','(all)','retrieved','p','(all)','(all)',4,6,6.66666666666666629659e-01,2.75198994210991809694e-01,9.13306850861283159304e-01);
INSERT INTO "recall_metrics" VALUES('test','2026-03-08','backward','reply','retrieved','p','locale','en',1,1,1.0,2.06549314377237447359e-01,1.0);
INSERT INTO "recall_metrics" VALUES('test','2026-03-10','backward','(all)','retrieved','p','locale','en',4,6,6.66666666666666629659e-01,2.75198994210991809694e-01,9.13306850861283159304e-01);
INSERT INTO "recall_metrics" VALUES('test','2026-03-09','forward','(all)','retrieved','p','(all)','(all)',4,12,3.33333333333333314829e-01,1.38120091091213204048e-01,6.093779111272004112e-01);
INSERT INTO "recall_metrics" VALUES('test','2026-03-09','forward','(all)','retrieved','p','locale','en',4,12,3.33333333333333314829e-01,1.38120091091213204048e-01,6.093779111272004112e-01);
INSERT INTO "recall_metrics" VALUES('test','2026-03-09','forward','(all)','retrieved','(all)','(all)','(all)',4,12,3.33333333333333314829e-01,1.38120091091213204048e-01,6.093779111272004112e-01);
INSERT INTO "recall_metrics" VALUES('test','2026-03-09','forward','(all)','retrieved','(all)','locale','en',4,12,3.33333333333333314829e-01,1.38120091091213204048e-01,6.093779111272004112e-01);
INSERT INTO "recall_metrics" VALUES('test','2026-03-07','forward','reply','retrieved','p','(all)','(all)',1,2,0.5,5.46207555288520385516e-02,0.945379244471148);
INSERT INTO "recall_metrics" VALUES('test','2026-03-07','forward','reply','retrieved','p','locale','en',1,2,0.5,5.46207555288520385516e-02,0.945379244471148);
INSERT INTO "recall_metrics" VALUES('test','2026-03-07','forward','reply','retrieved','(all)','(all)','(all)',1,2,0.5,5.46207555288520385516e-02,0.945379244471148);
INSERT INTO "recall_metrics" VALUES('test','2026-03-07','forward','reply','retrieved','(all)','locale','en',1,2,0.5,5.46207555288520385516e-02,0.945379244471148);
CREATE TABLE recall_misses (
	recommender TEXT NOT NULL, 
	day DATE NOT NULL, 
	signal TEXT NOT NULL, 
	reason TEXT NOT NULL, 
	dimension TEXT NOT NULL, 
	segment TEXT NOT NULL, 
	missed BIGINT NOT NULL, 
	matches BIGINT NOT NULL, 
	PRIMARY KEY (recommender, day, signal, reason, dimension, segment)
);
INSERT INTO "recall_misses" VALUES('test','2026-03-02','(all)','user_not_served','(all)','(all)',2,6);
INSERT INTO "recall_misses" VALUES('test','2026-03-02','(all)','user_not_served','locale','en',2,6);
INSERT INTO "recall_misses" VALUES('test','2026-03-03','(all)','user_not_served','locale','en',2,6);
INSERT INTO "recall_misses" VALUES('test','2026-03-03','(all)','user_not_served','(all)','(all)',2,6);
INSERT INTO "recall_misses" VALUES('test','2026-03-04','(all)','user_not_served','locale','en',2,6);
INSERT INTO "recall_misses" VALUES('test','2026-03-04','(all)','user_not_served','(all)','(all)',2,6);
INSERT INTO "recall_misses" VALUES('test','2026-03-05','(all)','user_not_served','locale','en',2,6);
INSERT INTO "recall_misses" VALUES('test','2026-03-05','(all)','user_not_served','(all)','(all)',2,6);
INSERT INTO "recall_misses" VALUES('test','2026-03-06','(all)','user_not_served','locale','en',2,6);
INSERT INTO "recall_misses" VALUES('test','2026-03-06','(all)','user_not_served','(all)','(all)',2,6);
INSERT INTO "recall_misses" VALUES('test','2026-03-07','(all)','user_not_served','(all)','(all)',2,6);
INSERT INTO "recall_misses" VALUES('test','2026-03-07','(all)','user_not_served','locale','en',2,6);
INSERT INTO "recall_misses" VALUES('test','2026-03-08','(all)','user_not_served','locale','en',2,6);
INSERT INTO "recall_misses" VALUES('test','2026-03-08','(all)','user_not_served','(all)','(all)',2,6);
INSERT INTO "recall_misses" VALUES('test','2026-03-09','(all)','user_not_served','locale','en',2,6);
INSERT INTO "recall_misses" VALUES('test','2026-03-09','(all)','user_not_served','(all)','(all)',2,6);
INSERT INTO "recall_misses" VALUES('test','2026-03-10','(all)','user_not_served','locale','en',2,6);
INSERT INTO "recall_misses" VALUES('test','2026-03-10','(all)','user_not_served','(all)','(all)',2,6);
CREATE TABLE recall_overlap (
	recommender TEXT NOT NULL, 
	day DATE NOT NULL, 
	provider TEXT NOT NULL, 
	other_provider TEXT NOT NULL, 
	shared BIGINT NOT NULL, 
	PRIMARY KEY (recommender, day, provider, other_provider)
);
CREATE TABLE recall_precision (
	recommender TEXT NOT NULL, 
	day DATE NOT NULL, 
	signal TEXT NOT NULL, 
	stage TEXT NOT NULL, 
	provider TEXT NOT NULL, 
	candidates BIGINT NOT NULL, 
	hits BIGINT NOT NULL, 
	precision DOUBLE, 
	PRIMARY KEY (recommender, day, signal, stage, provider)
);
INSERT INTO "recall_precision" VALUES('test','2026-03-02','(all)','retrieved','p',4,4,1.0);
INSERT INTO "recall_precision" VALUES('test','2026-03-02','(all)','retrieved','(all)',4,4,1.0);
INSERT INTO "recall_precision" VALUES('test','2026-03-03','(all)','retrieved','p',4,4,1.0);
INSERT INTO "recall_precision" VALUES('test','2026-03-03','(all)','retrieved','(all)',4,4,1.0);
INSERT INTO "recall_precision" VALUES('test','2026-03-02','reply','retrieved','(all)',4,1,0.25);
INSERT INTO "recall_precision" VALUES('test','2026-03-04','(all)','retrieved','(all)',4,4,1.0);
INSERT INTO "recall_precision" VALUES('test','2026-03-02','reply','retrieved','p',4,1,0.25);
INSERT INTO "recall_precision" VALUES('test','2026-03-04','(all)','retrieved','p',4,4,1.0);
INSERT INTO "recall_precision" VALUES('test','2026-03-03','reply','retrieved','(all)',4,1,0.25);
INSERT INTO "recall_precision" VALUES('test','2026-03-03','reply','retrieved','p',4,1,0.25);
INSERT INTO "recall_precision" VALUES('test','2026-03-05','(all)','retrieved','(all)',4,4,1.0);
INSERT INTO "recall_precision" VALUES('test','2026-03-05','(all)','retrieved','p',4,4,1.0);
INSERT INTO "recall_precision" VALUES('test','2026-03-04','reply','retrieved','(all)',4,1,0.25);
INSERT INTO "recall_precision" VALUES('test','2026-03-04','reply','retrieved','p',4,1,0.25);
INSERT INTO "recall_precision" VALUES('test','2026-03-06','(all)','retrieved','(all)',4,4,1.0);
INSERT INTO "recall_precision" VALUES('test','2026-03-06','(all)','retrieved','p',4,4,1.0);
INSERT INTO "recall_precision" VALUES('test','2026-03-05','reply','retrieved','(all)',4,1,0.25);
INSERT INTO "recall_precision" VALUES('test','2026-03-07','(all)','retrieved','(all)',4,4,1.0);
INSERT INTO "recall_precision" VALUES('test','2026-03-05','reply','retrieved','p',4,1,0.25);
INSERT INTO "recall_precision" VALUES('test','2026-03-07','(all)','retrieved','p',4,4,1.0);
INSERT INTO "recall_precision" VALUES('test','2026-03-06','reply','retrieved','(all)',4,1,0.25);
INSERT INTO "recall_precision" VALUES('test','2026-03-08','(all)','retrieved','(all)',4,4,1.0);
INSERT INTO "recall_precision" VALUES('test','2026-03-06','reply','retrieved','p',4,1,0.25);
INSERT INTO "recall_precision" VALUES('test','2026-03-08','(all)','retrieved','p',4,4,1.0);
INSERT INTO "recall_precision" VALUES('test','2026-03-07','reply','retrieved','(all)',4,1,0.25);
INSERT INTO "recall_precision" VALUES('test','2026-03-09','(all)','retrieved','(all)',4,4,1.0);
INSERT INTO "recall_precision" VALUES('test','2026-03-07','reply','retrieved','p',4,1,0.25);
INSERT INTO "recall_precision" VALUES('test','2026-03-09','(all)','retrieved','p',4,4,1.0);
CREATE TABLE recall_providers (
	recommender TEXT NOT NULL, 
	day DATE NOT NULL, 
	signal TEXT NOT NULL, 
	provider TEXT NOT NULL, 
	matches BIGINT NOT NULL, 
	covered BIGINT NOT NULL, 
	sole BIGINT NOT NULL, 
	shapley DOUBLE NOT NULL, 
	attributed BIGINT NOT NULL, 
	attributed_share DOUBLE, 
	covered_organic BIGINT NOT NULL, 
	PRIMARY KEY (recommender, day, signal, provider)
);
INSERT INTO "recall_providers" VALUES('test','2026-03-02','(all)','p',6,4,4,4.0,0,NULL,4);
INSERT INTO "recall_providers" VALUES('test','2026-03-03','(all)','p',6,4,4,4.0,0,NULL,4);
INSERT INTO "recall_providers" VALUES('test','2026-03-02','reply','p',1,1,1,1.0,0,NULL,1);
INSERT INTO "recall_providers" VALUES('test','2026-03-04','(all)','p',6,4,4,4.0,0,NULL,4);
INSERT INTO "recall_providers" VALUES('test','2026-03-03','reply','p',1,1,1,1.0,0,NULL,1);
INSERT INTO "recall_providers" VALUES('test','2026-03-05','(all)','p',6,4,4,4.0,0,NULL,4);
INSERT INTO "recall_providers" VALUES('test','2026-03-04','reply','p',1,1,1,1.0,0,NULL,1);
INSERT INTO "recall_providers" VALUES('test','2026-03-06','(all)','p',6,4,4,4.0,0,NULL,4);
INSERT INTO "recall_providers" VALUES('test','2026-03-05','reply','p',1,1,1,1.0,0,NULL,1);
INSERT INTO "recall_providers" VALUES('test','2026-03-07','(all)','p',6,4,4,4.0,0,NULL,4);
INSERT INTO "recall_providers" VALUES('test','2026-03-08','(all)','p',6,4,4,4.0,0,NULL,4);
INSERT INTO "recall_providers" VALUES('test','2026-03-06','reply','p',1,1,1,1.0,0,NULL,1);
INSERT INTO "recall_providers" VALUES('test','2026-03-07','reply','p',1,1,1,1.0,0,NULL,1);
INSERT INTO "recall_providers" VALUES('test','2026-03-09','(all)','p',6,4,4,4.0,0,NULL,4);
INSERT INTO "recall_providers" VALUES('test','2026-03-10','(all)','p',6,4,4,4.0,0,NULL,4);
INSERT INTO "recall_providers" VALUES('test','2026-03-08','reply','p',1,1,1,1.0,0,NULL,1);
CREATE TABLE recall_recommenders (
	recommender TEXT NOT NULL, 
	settings_file TEXT NOT NULL, 
	logs JSON NOT NULL, 
	PRIMARY KEY (recommender)
);
INSERT INTO "recall_recommenders" VALUES('test','/elsewhere/recall.yaml','["6884553d11128ae2f31b6c4a", "8d4b37d71288917fbb1a9185"]');
CREATE TABLE recall_restatements (
	recommender TEXT NOT NULL, 
	day DATE NOT NULL, 
	signal TEXT NOT NULL, 
	provider TEXT NOT NULL, 
	old_covered BIGINT NOT NULL, 
	old_matches BIGINT NOT NULL, 
	new_covered BIGINT, 
	new_matches BIGINT, 
	cause TEXT NOT NULL, 
	restated_at DATETIME NOT NULL, 
	id INTEGER NOT NULL, 
	PRIMARY KEY (id)
);
CREATE TABLE recall_schema_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT recall_schema_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "recall_schema_version" VALUES('0001');
CREATE TABLE recall_series (
	recommender TEXT NOT NULL, 
	position INTEGER NOT NULL, 
	kind TEXT NOT NULL, 
	log TEXT, 
	signal TEXT NOT NULL, 
	stage TEXT NOT NULL, 
	provider TEXT NOT NULL, 
	dimension TEXT NOT NULL, 
	segment TEXT NOT NULL, 
	lookback_days INTEGER, 
	history_days INTEGER NOT NULL, 
	typical_size DOUBLE, 
	detectable_in_a_day DOUBLE, 
	detectable_in_a_week DOUBLE, 
	judged TEXT NOT NULL, 
	PRIMARY KEY (recommender, position)
);
INSERT INTO "recall_series" VALUES('test',0,'recall_drop',NULL,'(all)','retrieved','(all)','(all)','(all)',NULL,9,6.0,NULL,NULL,'7dce43b816563b5578114015');
INSERT INTO "recall_series" VALUES('test',1,'recall_drop',NULL,'(all)','retrieved','(all)','(all)','(all)',0,9,6.0,NULL,NULL,'7dce43b816563b5578114015');
INSERT INTO "recall_series" VALUES('test',2,'recall_drop',NULL,'(all)','retrieved','p','(all)','(all)',NULL,9,6.0,NULL,NULL,'7dce43b816563b5578114015');
INSERT INTO "recall_series" VALUES('test',3,'recall_drop',NULL,'(all)','retrieved','p','(all)','(all)',0,9,6.0,NULL,NULL,'7dce43b816563b5578114015');
INSERT INTO "recall_series" VALUES('test',4,'volume_drop','click','(all)','retrieved','(all)','(all)','(all)',NULL,9,6.0,NULL,NULL,'7dce43b816563b5578114015');
INSERT INTO "recall_series" VALUES('test',5,'volume_drop','reply','(all)','retrieved','(all)','(all)','(all)',NULL,9,1.0,NULL,NULL,'7dce43b816563b5578114015');
INSERT INTO "recall_series" VALUES('test',6,'volume_drop','retrieved','(all)','retrieved','(all)','(all)','(all)',NULL,9,4.0,NULL,NULL,'7dce43b816563b5578114015');
INSERT INTO "recall_series" VALUES('test',7,'volume_drop','retrieved','(all)','retrieved','p','(all)','(all)',NULL,9,4.0,NULL,NULL,'7dce43b816563b5578114015');
CREATE TABLE recall_units (
	recommender TEXT NOT NULL, 
	day DATE NOT NULL, 
	kind TEXT NOT NULL, 
	stage TEXT NOT NULL, 
	signal TEXT NOT NULL, 
	status TEXT NOT NULL, 
	reason TEXT, 
	held_by TEXT, 
	held_on DATE, 
	fingerprint TEXT, 
	settings_key TEXT, 
	method INTEGER, 
	needs_through DATE, 
	sources TEXT, 
	digests TEXT, 
	covered BIGINT, 
	matches BIGINT, 
	revision INTEGER, 
	published_at DATETIME, 
	PRIMARY KEY (recommender, day, kind, stage, signal)
);
INSERT INTO "recall_units" VALUES('test','2026-03-02','backward','sent','(all)','skipped','The log sent does not exist on 2026-03-01.','sent','2026-03-01',NULL,NULL,NULL,'2026-03-02',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "recall_units" VALUES('test','2026-03-02','backward','retrieved','(all)','frozen','Restating it needs c/2026-03-01.parquet, which has expired. --force uses any files that are left.',NULL,NULL,'22f9dc61379485830888288b','58e5787efa46d2c61a3c1b09:ae3ddb464415ddc4e043b78c',1,'2026-03-02','{"matches": ["matches/fc48bd2b21b3de9da3008ff1", "1d8da19bd4be0449a083311e", "a30eea96034ae61737a06432", {"785c3d926dc78692cde02150535df216b49cca19f39ec5bf": ["events/a40c5493b0376243a278fdae"]}], "touches": ["touches/3a70d71005e6baab37e2e505", "eac589f2b1f8a453967dcec5", {"2026-03-01": "4:13ebd6d530c4f6969", "2026-03-02": "4:244aaa6fc13b9c970"}], "volumes": "volumes/ea68e0c02eb462cc7724c495", "signals": null, "providers": ["p"], "dimensions": ["locale"], "rank_cutoffs": [], "rules": "a6d08b27adecb72b2d927a97", "logs": {"retrieved": "126457401e8e3e5f85fec3f9", "click": "0990fa92aa5adf6e0aa739fa"}}','{"matches": "6:46216495892291498409", "recall_curves": "4:35182029740173125561", "recall_metrics": "4:32292995283308198578", "recall_misses": "2:25128192243711100230", "recall_providers": "1:10493901303616689751"}',4,6,1,'2026-12-31 21:28:27.731182');
INSERT INTO "recall_units" VALUES('test','2026-03-02','funnel','retrieved','(all)','frozen','Restating it needs c/2026-03-01.parquet, which has expired. --force uses any files that are left.',NULL,NULL,'479b8c9d4de9ae7296fa50f3','',1,'2026-03-02',NULL,'{"recall_funnel": "2:8597255942314453612"}',NULL,NULL,1,'2026-12-31 21:28:27.731182');
INSERT INTO "recall_units" VALUES('test','2026-03-02','volume','retrieved','(all)','frozen','Restating it needs c/2026-03-01.parquet, which has expired. --force uses any files that are left.',NULL,NULL,'59d9a9cb6e98e2871cfaaa57','',1,'2026-03-02',NULL,'{"recall_volumes": "2:11408842741300308691"}',NULL,NULL,1,'2026-12-31 21:28:27.731182');
INSERT INTO "recall_units" VALUES('test','2026-03-02','volume','click','(all)','frozen','Restating it needs c/2026-03-01.parquet, which has expired. --force uses any files that are left.',NULL,NULL,'b4c213bc14a0853eef64fa47','',1,'2026-03-02',NULL,'{"recall_volumes": "1:10062972017702912287"}',NULL,NULL,1,'2026-12-31 21:28:27.731182');
INSERT INTO "recall_units" VALUES('test','2026-03-02','volume','reply','(all)','frozen','Restating it needs c/2026-03-01.parquet, which has expired. --force uses any files that are left.',NULL,NULL,'c28b09565d7d17f54d0ebf87','',1,'2026-03-02',NULL,'{"recall_volumes": "1:7564454344587033362"}',NULL,NULL,1,'2026-12-31 21:28:27.731182');
INSERT INTO "recall_units" VALUES('test','2026-03-03','backward','sent','(all)','skipped','The log sent does not exist on 2026-03-02.','sent','2026-03-02',NULL,NULL,NULL,'2026-03-03',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "recall_units" VALUES('test','2026-03-03','backward','retrieved','(all)','frozen','Restating it needs c/2026-03-01.parquet, which has expired. --force uses any files that are left.',NULL,NULL,'7214a6a1eb320de0c27b793a','58e5787efa46d2c61a3c1b09:ae3ddb464415ddc4e043b78c',1,'2026-03-03','{"matches": ["matches/06e29d7efccae8ebeb796b6f", "184bbdd3e64c672d4b40f7f7", "73b1ae3f00dcbf39ac33da9c", {"785c3d926dc78692cde02150535df216b49cca19f39ec5bf": ["events/a40c5493b0376243a278fdae"]}], "touches": ["touches/f5b98335995b5804740c4c08", "1c6be237fef9ef017e2a146e", {"2026-03-02": "4:244aaa6fc13b9c970", "2026-03-03": "4:2a4a0b1ae32811caf"}], "volumes": "volumes/2d244bbecf87854ee60da678", "signals": null, "providers": ["p"], "dimensions": ["locale"], "rank_cutoffs": [], "rules": "a6d08b27adecb72b2d927a97", "logs": {"retrieved": "37776d7c809ec0570e9b150b", "click": "dfa470db85cd84389b29c588"}}','{"matches": "6:47426146664026867024", "recall_curves": "4:22995915028101187826", "recall_metrics": "4:44592107291088640562", "recall_misses": "2:16845392267775863372", "recall_providers": "1:14789222840980047931"}',4,6,1,'2026-12-31 21:28:31.850294');
INSERT INTO "recall_units" VALUES('test','2026-03-03','funnel','retrieved','(all)','frozen','Restating it needs c/2026-03-01.parquet, which has expired. --force uses any files that are left.',NULL,NULL,'bc0765ce7f7cbde9878d323a','',1,'2026-03-03',NULL,'{"recall_funnel": "2:17515559671131912576"}',NULL,NULL,1,'2026-12-31 21:28:31.850294');
INSERT INTO "recall_units" VALUES('test','2026-03-03','volume','retrieved','(all)','frozen','Restating it needs c/2026-03-01.parquet, which has expired. --force uses any files that are left.',NULL,NULL,'af113e6416023272e7773bef','',1,'2026-03-03',NULL,'{"recall_volumes": "2:27008932992466811507"}',NULL,NULL,1,'2026-12-31 21:28:31.850294');
INSERT INTO "recall_units" VALUES('test','2026-03-03','volume','click','(all)','frozen','Restating it needs c/2026-03-01.parquet, which has expired. --force uses any files that are left.',NULL,NULL,'53bf8785ff038256ca92834c','',1,'2026-03-03',NULL,'{"recall_volumes": "1:2001704144694294280"}',NULL,NULL,1,'2026-12-31 21:28:31.850294');
INSERT INTO "recall_units" VALUES('test','2026-03-03','volume','reply','(all)','frozen','Restating it needs c/2026-03-01.parquet, which has expired. --force uses any files that are left.',NULL,NULL,'5b0888f08eaf9f7fd0a8e49c','',1,'2026-03-03',NULL,'{"recall_volumes": "1:15423789013440762411"}',NULL,NULL,1,'2026-12-31 21:28:31.850294');
INSERT INTO "recall_units" VALUES('test','2026-03-02','forward','sent','(all)','skipped','The log sent does not exist on 2026-03-01.','sent','2026-03-01',NULL,NULL,NULL,'2026-03-03',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "recall_units" VALUES('test','2026-03-02','forward','retrieved','(all)','frozen','Restating it needs c/2026-03-01.parquet, which has expired. --force uses any files that are left.',NULL,NULL,'78ca21de40d586739e73dbb8','58e5787efa46d2c61a3c1b09:ae3ddb464415ddc4e043b78c',1,'2026-03-03',NULL,'{"recall_metrics": "4:45433102706350144796", "recall_precision": "2:26792740939064680374"}',4,12,1,'2026-12-31 21:28:31.850294');
INSERT INTO "recall_units" VALUES('test','2026-03-02','backward','sent','reply','skipped','The log sent does not exist on 2026-03-01.','sent','2026-03-01',NULL,NULL,NULL,'2026-03-04',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "recall_units" VALUES('test','2026-03-04','backward','sent','(all)','skipped','The log sent does not exist on 2026-03-03.','sent','2026-03-03',NULL,NULL,NULL,'2026-03-04',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "recall_units" VALUES('test','2026-03-02','backward','retrieved','reply','frozen','Restating it needs c/2026-03-01.parquet, which has expired. --force uses any files that are left.',NULL,NULL,'e88678570ea91a2a96e0a0d3','fff018139449c89025edaff9:92ea725199c0020698635e23',1,'2026-03-04','{"matches": ["matches/fc48bd2b21b3de9da3008ff1", "1d8da19bd4be0449a083311e", "a30eea96034ae61737a06432", {"785c3d926dc78692cde02150535df216b49cca19f39ec5bf": ["events/a40c5493b0376243a278fdae"]}], "touches": ["touches/3a70d71005e6baab37e2e505", "eac589f2b1f8a453967dcec5", {"2026-03-01": "4:13ebd6d530c4f6969", "2026-03-02": "4:244aaa6fc13b9c970"}], "volumes": "volumes/ea68e0c02eb462cc7724c495", "signals": ["signals/66a0adecd9dee74f9cf86b3d", "1d8da19bd4be0449a083311e"], "providers": ["p"], "dimensions": ["locale"], "rank_cutoffs": [], "rules": "a6d08b27adecb72b2d927a97", "logs": {"retrieved": "126457401e8e3e5f85fec3f9", "click": "0990fa92aa5adf6e0aa739fa", "reply": "f8aef2a0df6c3d5a28f4c3d2"}}','{"recall_delays": "1:18205851099219159691", "recall_metrics": "4:29380040492678448540", "recall_providers": "1:3966094582224592200"}',1,1,1,'2026-12-31 21:28:33.583666');
INSERT INTO "recall_units" VALUES('test','2026-03-02','funnel','retrieved','reply','frozen','Restating it needs c/2026-03-01.parquet, which has expired. --force uses any files that are left.',NULL,NULL,'b1b787e820c2b787147bd352','',1,'2026-03-04',NULL,'{"recall_funnel": "2:25195903923385712088"}',NULL,NULL,1,'2026-12-31 21:28:33.583666');
INSERT INTO "recall_units" VALUES('test','2026-03-04','backward','retrieved','(all)','published',NULL,NULL,NULL,'6e7de806732bde1dba45209d','58e5787efa46d2c61a3c1b09:ae3ddb464415ddc4e043b78c',1,'2026-03-04','{"matches": ["matches/a338e7e73b7fb9059ba59f7a", "2b9274be22d825e124780ae1", "58302adfc919d81c204b9a4e", {"785c3d926dc78692cde02150535df216b49cca19f39ec5bf": ["events/a40c5493b0376243a278fdae"]}], "touches": ["touches/36336d194e0ca3770e889cfc", "7d276fc8727c51fd0b4e6ce3", {"2026-03-03": "4:2a4a0b1ae32811caf", "2026-03-04": "4:1ae44e80abb378aa2"}], "volumes": "volumes/f0e1408fa2910a311dc9bfda", "signals": null, "providers": ["p"], "dimensions": ["locale"], "rank_cutoffs": [], "rules": "a6d08b27adecb72b2d927a97", "logs": {"retrieved": "045d9c0012e2e7464eb57dbb", "click": "d184d78f7faafce45b47fbdc"}}','{"matches": "6:65304259527427095019", "recall_curves": "4:45639912841718388975", "recall_metrics": "4:38525802264504709149", "recall_misses": "2:5652127097826080590", "recall_providers": "1:6819088535978257223"}',4,6,1,'2026-12-31 21:28:33.583666');
INSERT INTO "recall_units" VALUES('test','2026-03-04','funnel','retrieved','(all)','published',NULL,NULL,NULL,'ffa98982f8e2745e598e6f55','',1,'2026-03-04',NULL,'{"recall_funnel": "2:14196642281020780710"}',NULL,NULL,1,'2026-12-31 21:28:33.583666');
INSERT INTO "recall_units" VALUES('test','2026-03-04','dataset','retrieved','(all)','published',NULL,NULL,NULL,'edf8ae0d614fbc1d33cd900e','',1,'2026-03-04',NULL,'{"recall_dataset": "6:66394665958333332879"}',NULL,NULL,2,'2026-12-31 21:28:37.963985');
INSERT INTO "recall_units" VALUES('test','2026-03-04','volume','retrieved','(all)','published',NULL,NULL,NULL,'e6e7f09dcf42bfe2a1787153','',1,'2026-03-04',NULL,'{"recall_volumes": "2:16595996978816466059"}',NULL,NULL,1,'2026-12-31 21:28:33.583666');
INSERT INTO "recall_units" VALUES('test','2026-03-04','volume','click','(all)','published',NULL,NULL,NULL,'266bf211576f831642d65c54','',1,'2026-03-04',NULL,'{"recall_volumes": "1:3370610944868669096"}',NULL,NULL,1,'2026-12-31 21:28:33.583666');
INSERT INTO "recall_units" VALUES('test','2026-03-04','volume','reply','(all)','published',NULL,NULL,NULL,'ef9956f5728366a7adf5ce53','',1,'2026-03-04',NULL,'{"recall_volumes": "1:12403566541049577066"}',NULL,NULL,1,'2026-12-31 21:28:33.583666');
INSERT INTO "recall_units" VALUES('test','2026-03-03','forward','sent','(all)','skipped','The log sent does not exist on 2026-03-02.','sent','2026-03-02',NULL,NULL,NULL,'2026-03-04',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "recall_units" VALUES('test','2026-03-03','forward','retrieved','(all)','frozen','Restating it needs c/2026-03-01.parquet, which has expired. --force uses any files that are left.',NULL,NULL,'3c0a4d9773fda1fe2f033487','58e5787efa46d2c61a3c1b09:ae3ddb464415ddc4e043b78c',1,'2026-03-04',NULL,'{"recall_metrics": "4:34368062463630946567", "recall_precision": "2:28062312098272689772"}',4,12,1,'2026-12-31 21:28:33.583666');
INSERT INTO "recall_units" VALUES('test','2026-03-03','backward','sent','reply','skipped','The log sent does not exist on 2026-03-02.','sent','2026-03-02',NULL,NULL,NULL,'2026-03-05',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "recall_units" VALUES('test','2026-03-03','backward','retrieved','reply','frozen','Restating it needs c/2026-03-01.parquet, which has expired. --force uses any files that are left.',NULL,NULL,'755b9abf80ac25bd8ec67bdd','fff018139449c89025edaff9:92ea725199c0020698635e23',1,'2026-03-05','{"matches": ["matches/06e29d7efccae8ebeb796b6f", "184bbdd3e64c672d4b40f7f7", "73b1ae3f00dcbf39ac33da9c", {"785c3d926dc78692cde02150535df216b49cca19f39ec5bf": ["events/a40c5493b0376243a278fdae"]}], "touches": ["touches/f5b98335995b5804740c4c08", "1c6be237fef9ef017e2a146e", {"2026-03-02": "4:244aaa6fc13b9c970", "2026-03-03": "4:2a4a0b1ae32811caf"}], "volumes": "volumes/2d244bbecf87854ee60da678", "signals": ["signals/9b2cfd2b37d5fd4704460520", "184bbdd3e64c672d4b40f7f7"], "providers": ["p"], "dimensions": ["locale"], "rank_cutoffs": [], "rules": "a6d08b27adecb72b2d927a97", "logs": {"retrieved": "37776d7c809ec0570e9b150b", "click": "dfa470db85cd84389b29c588", "reply": "4099fbd42dbb9690f267ebfa"}}','{"recall_delays": "1:5831223899984581498", "recall_metrics": "4:44322617722746961262", "recall_providers": "1:9312193413059042362"}',1,1,1,'2026-12-31 21:28:35.452905');
INSERT INTO "recall_units" VALUES('test','2026-03-03','funnel','retrieved','reply','frozen','Restating it needs c/2026-03-01.parquet, which has expired. --force uses any files that are left.',NULL,NULL,'84b03a1c40577f2d5a3ab81f','',1,'2026-03-05',NULL,'{"recall_funnel": "2:29970219301453819643"}',NULL,NULL,1,'2026-12-31 21:28:35.452905');
INSERT INTO "recall_units" VALUES('test','2026-03-05','backward','sent','(all)','skipped','The log sent does not exist on 2026-03-04.','sent','2026-03-04',NULL,NULL,NULL,'2026-03-05',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "recall_units" VALUES('test','2026-03-05','backward','retrieved','(all)','published',NULL,NULL,NULL,'3c85a1691aa4fdfdb5ee6a4e','58e5787efa46d2c61a3c1b09:ae3ddb464415ddc4e043b78c',1,'2026-03-05','{"matches": ["matches/9bebdb55bdd56e68b14ba413", "f4d2816bbbbd4c1aa9f6c111", "4a234ba1338d1ce4895c674f", {"785c3d926dc78692cde02150535df216b49cca19f39ec5bf": ["events/a40c5493b0376243a278fdae"]}], "touches": ["touches/2c5a4a7a05af9bc15d582c8a", "0a1c4538ab95d76a78cdbc27", {"2026-03-04": "4:1ae44e80abb378aa2", "2026-03-05": "4:2a8f7dea045ff64e3"}], "volumes": "volumes/66c027223f1ba50d03b65e0f", "signals": null, "providers": ["p"], "dimensions": ["locale"], "rank_cutoffs": [], "rules": "a6d08b27adecb72b2d927a97", "logs": {"retrieved": "922ddfd5ae20c24d6b36f43b", "click": "27ccec355b64e46209f46001"}}','{"matches": "6:65308959937836432980", "recall_curves": "4:63120056445107722357", "recall_metrics": "4:27935652866085198444", "recall_misses": "2:15622688970445252707", "recall_providers": "1:8903139607999429488"}',4,6,1,'2026-12-31 21:28:35.452905');
INSERT INTO "recall_units" VALUES('test','2026-03-05','funnel','retrieved','(all)','published',NULL,NULL,NULL,'5032d7fc412af0046ab11295','',1,'2026-03-05',NULL,'{"recall_funnel": "2:8035110289870482285"}',NULL,NULL,1,'2026-12-31 21:28:35.452905');
INSERT INTO "recall_units" VALUES('test','2026-03-05','dataset','retrieved','(all)','published',NULL,NULL,NULL,'10617a5ba2f4dfdd09d105b1','',1,'2026-03-05',NULL,'{"recall_dataset": "6:51243374604951754000"}',NULL,NULL,2,'2026-12-31 21:28:40.990630');
INSERT INTO "recall_units" VALUES('test','2026-03-05','volume','retrieved','(all)','published',NULL,NULL,NULL,'56d6c75b5545c1f3e7efcf46','',1,'2026-03-05',NULL,'{"recall_volumes": "2:3352268375984964890"}',NULL,NULL,1,'2026-12-31 21:28:35.452905');
INSERT INTO "recall_units" VALUES('test','2026-03-05','volume','click','(all)','published',NULL,NULL,NULL,'20a60f169274d71448d07480','',1,'2026-03-05',NULL,'{"recall_volumes": "1:17851893381684322420"}',NULL,NULL,1,'2026-12-31 21:28:35.452905');
INSERT INTO "recall_units" VALUES('test','2026-03-05','volume','reply','(all)','published',NULL,NULL,NULL,'d5193487c4a76793faab2c6c','',1,'2026-03-05',NULL,'{"recall_volumes": "1:4008267139721520632"}',NULL,NULL,1,'2026-12-31 21:28:35.452905');
INSERT INTO "recall_units" VALUES('test','2026-03-02','forward','sent','reply','skipped','The log sent does not exist on 2026-03-01.','sent','2026-03-01',NULL,NULL,NULL,'2026-03-05',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "recall_units" VALUES('test','2026-03-04','forward','sent','(all)','skipped','The log sent does not exist on 2026-03-03.','sent','2026-03-03',NULL,NULL,NULL,'2026-03-05',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "recall_units" VALUES('test','2026-03-02','forward','retrieved','reply','frozen','Restating it needs c/2026-03-01.parquet, which has expired. --force uses any files that are left.',NULL,NULL,'b94deb757fcb4408423f80ae','fff018139449c89025edaff9:92ea725199c0020698635e23',1,'2026-03-05',NULL,'{"recall_metrics": "4:46158896482255550737", "recall_precision": "2:24676519139787145117"}',1,2,1,'2026-12-31 21:28:35.452905');
INSERT INTO "recall_units" VALUES('test','2026-03-04','forward','retrieved','(all)','published',NULL,NULL,NULL,'480c5e95e8c24c92da675c7d','58e5787efa46d2c61a3c1b09:ae3ddb464415ddc4e043b78c',1,'2026-03-05',NULL,'{"recall_metrics": "4:24734465116301215646", "recall_precision": "2:15717816303515716364"}',4,12,1,'2026-12-31 21:28:35.452905');
INSERT INTO "recall_units" VALUES('test','2026-03-04','backward','sent','reply','skipped','The log sent does not exist on 2026-03-03.','sent','2026-03-03',NULL,NULL,NULL,'2026-03-06',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "recall_units" VALUES('test','2026-03-04','backward','retrieved','reply','published',NULL,NULL,NULL,'9b32de5ad9cdca968d5d0309','fff018139449c89025edaff9:92ea725199c0020698635e23',1,'2026-03-06','{"matches": ["matches/a338e7e73b7fb9059ba59f7a", "2b9274be22d825e124780ae1", "58302adfc919d81c204b9a4e", {"785c3d926dc78692cde02150535df216b49cca19f39ec5bf": ["events/a40c5493b0376243a278fdae"]}], "touches": ["touches/36336d194e0ca3770e889cfc", "7d276fc8727c51fd0b4e6ce3", {"2026-03-03": "4:2a4a0b1ae32811caf", "2026-03-04": "4:1ae44e80abb378aa2"}], "volumes": "volumes/f0e1408fa2910a311dc9bfda", "signals": ["signals/75cfcaf704f0be7e0070efbc", "2b9274be22d825e124780ae1"], "providers": ["p"], "dimensions": ["locale"], "rank_cutoffs": [], "rules": "a6d08b27adecb72b2d927a97", "logs": {"retrieved": "045d9c0012e2e7464eb57dbb", "click": "d184d78f7faafce45b47fbdc", "reply": "a0831b97aacf85e1f3228885"}}','{"recall_delays": "1:13080806649978111145", "recall_metrics": "4:45170237274671943475", "recall_providers": "1:15199249716790799354"}',1,1,1,'2026-12-31 21:28:37.963985');
INSERT INTO "recall_units" VALUES('test','2026-03-04','funnel','retrieved','reply','published',NULL,NULL,NULL,'1ab013fe862e8ad3c8430af0','',1,'2026-03-06',NULL,'{"recall_funnel": "2:16317225234240825866"}',NULL,NULL,1,'2026-12-31 21:28:37.963985');
INSERT INTO "recall_units" VALUES('test','2026-03-06','backward','sent','(all)','skipped','The log sent does not exist on 2026-03-05.','sent','2026-03-05',NULL,NULL,NULL,'2026-03-06',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "recall_units" VALUES('test','2026-03-06','backward','retrieved','(all)','published',NULL,NULL,NULL,'87d51bba85ab0d5a2b127995','58e5787efa46d2c61a3c1b09:ae3ddb464415ddc4e043b78c',1,'2026-03-06','{"matches": ["matches/943d0fd4a284ed84ff4242d6", "dd00549cfa05e62788dc1db2", "8e41a506d1fd54cd225a577d", {"785c3d926dc78692cde02150535df216b49cca19f39ec5bf": ["events/a40c5493b0376243a278fdae"]}], "touches": ["touches/08f8d3b67564c3c04bec6d77", "fa2292e787f028082888edf5", {"2026-03-05": "4:2a8f7dea045ff64e3", "2026-03-06": "4:286c775ca3ccb0906"}], "volumes": "volumes/7c977f1b4a1dc3474ff210a4", "signals": null, "providers": ["p"], "dimensions": ["locale"], "rank_cutoffs": [], "rules": "a6d08b27adecb72b2d927a97", "logs": {"retrieved": "fb6927d1425c4d1b8533cf57", "click": "2a540ade93c531fa73d6c160"}}','{"matches": "6:56749299438818949966", "recall_curves": "4:37571654414324844087", "recall_metrics": "4:28653882554673911738", "recall_misses": "2:16874997562827826652", "recall_providers": "1:3715569919364598551"}',4,6,1,'2026-12-31 21:28:37.963985');
INSERT INTO "recall_units" VALUES('test','2026-03-06','funnel','retrieved','(all)','published',NULL,NULL,NULL,'fd7e3e5c9812c7ec724dc18e','',1,'2026-03-06',NULL,'{"recall_funnel": "2:17320942805894543942"}',NULL,NULL,1,'2026-12-31 21:28:37.963985');
INSERT INTO "recall_units" VALUES('test','2026-03-06','dataset','retrieved','(all)','published',NULL,NULL,NULL,'c74106f0600e8e7560104a80','',1,'2026-03-06',NULL,'{"recall_dataset": "6:58806442423199546859"}',NULL,NULL,2,'2026-12-31 21:28:43.173894');
INSERT INTO "recall_units" VALUES('test','2026-03-06','volume','retrieved','(all)','published',NULL,NULL,NULL,'6bc828891fbb7ff65930d8ca','',1,'2026-03-06',NULL,'{"recall_volumes": "2:19350635402975151591"}',NULL,NULL,1,'2026-12-31 21:28:37.963985');
INSERT INTO "recall_units" VALUES('test','2026-03-06','volume','click','(all)','published',NULL,NULL,NULL,'7a2c180b6ea74b62751c36f3','',1,'2026-03-06',NULL,'{"recall_volumes": "1:15678771539575592568"}',NULL,NULL,1,'2026-12-31 21:28:37.963985');
INSERT INTO "recall_units" VALUES('test','2026-03-06','volume','reply','(all)','published',NULL,NULL,NULL,'bdfa68db7fe5cd462ebbac24','',1,'2026-03-06',NULL,'{"recall_volumes": "1:7474511319734089879"}',NULL,NULL,1,'2026-12-31 21:28:37.963985');
INSERT INTO "recall_units" VALUES('test','2026-03-03','forward','sent','reply','skipped','The log sent does not exist on 2026-03-02.','sent','2026-03-02',NULL,NULL,NULL,'2026-03-06',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "recall_units" VALUES('test','2026-03-03','forward','retrieved','reply','frozen','Restating it needs c/2026-03-01.parquet, which has expired. --force uses any files that are left.',NULL,NULL,'37c823c94fe734d6d1106b80','fff018139449c89025edaff9:92ea725199c0020698635e23',1,'2026-03-06',NULL,'{"recall_metrics": "4:26697590167026017806", "recall_precision": "2:28120283244835899942"}',1,2,1,'2026-12-31 21:28:37.963985');
INSERT INTO "recall_units" VALUES('test','2026-03-05','forward','sent','(all)','skipped','The log sent does not exist on 2026-03-04.','sent','2026-03-04',NULL,NULL,NULL,'2026-03-06',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "recall_units" VALUES('test','2026-03-05','forward','retrieved','(all)','published',NULL,NULL,NULL,'471de80387fc4f37b72b29f2','58e5787efa46d2c61a3c1b09:ae3ddb464415ddc4e043b78c',1,'2026-03-06',NULL,'{"recall_metrics": "4:43521454801285154997", "recall_precision": "2:25781180175418817092"}',4,12,1,'2026-12-31 21:28:37.963985');
INSERT INTO "recall_units" VALUES('test','2026-03-05','backward','sent','reply','skipped','The log sent does not exist on 2026-03-04.','sent','2026-03-04',NULL,NULL,NULL,'2026-03-07',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "recall_units" VALUES('test','2026-03-07','backward','sent','(all)','skipped','The log sent does not exist on 2026-03-06.','sent','2026-03-06',NULL,NULL,NULL,'2026-03-07',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "recall_units" VALUES('test','2026-03-05','backward','retrieved','reply','published',NULL,NULL,NULL,'2d84235e62cb4430d2fca33d','fff018139449c89025edaff9:92ea725199c0020698635e23',1,'2026-03-07','{"matches": ["matches/9bebdb55bdd56e68b14ba413", "f4d2816bbbbd4c1aa9f6c111", "4a234ba1338d1ce4895c674f", {"785c3d926dc78692cde02150535df216b49cca19f39ec5bf": ["events/a40c5493b0376243a278fdae"]}], "touches": ["touches/2c5a4a7a05af9bc15d582c8a", "0a1c4538ab95d76a78cdbc27", {"2026-03-04": "4:1ae44e80abb378aa2", "2026-03-05": "4:2a8f7dea045ff64e3"}], "volumes": "volumes/66c027223f1ba50d03b65e0f", "signals": ["signals/51a5d5b4548fdaca6de1c00d", "f4d2816bbbbd4c1aa9f6c111"], "providers": ["p"], "dimensions": ["locale"], "rank_cutoffs": [], "rules": "a6d08b27adecb72b2d927a97", "logs": {"retrieved": "922ddfd5ae20c24d6b36f43b", "click": "27ccec355b64e46209f46001", "reply": "b85e64f80eb36bde492e6c02"}}','{"recall_delays": "1:3017652804509333541", "recall_metrics": "4:47512038592233888350", "recall_providers": "1:3323109179465611889"}',1,1,1,'2026-12-31 21:28:40.990630');
INSERT INTO "recall_units" VALUES('test','2026-03-05','funnel','retrieved','reply','published',NULL,NULL,NULL,'d67e5c262c350bbdf0da77b2','',1,'2026-03-07',NULL,'{"recall_funnel": "2:26575214669436191804"}',NULL,NULL,1,'2026-12-31 21:28:40.990630');
INSERT INTO "recall_units" VALUES('test','2026-03-07','backward','retrieved','(all)','published',NULL,NULL,NULL,'f8b5e703163dea044206f4cd','58e5787efa46d2c61a3c1b09:ae3ddb464415ddc4e043b78c',1,'2026-03-07','{"matches": ["matches/48f63677b3132c41f84be755", "67af7ffe9ec490d61584d090", "38c19a58ee8cbc9f23aabef3", {"785c3d926dc78692cde02150535df216b49cca19f39ec5bf": ["events/a40c5493b0376243a278fdae"]}], "touches": ["touches/78ae3ff5b0de5a584120f232", "3ab5b51bcf3ba642693195d2", {"2026-03-06": "4:286c775ca3ccb0906", "2026-03-07": "4:da491bc0f693e3fa"}], "volumes": "volumes/b31e96fde002de1a5d941f45", "signals": null, "providers": ["p"], "dimensions": ["locale"], "rank_cutoffs": [], "rules": "a6d08b27adecb72b2d927a97", "logs": {"retrieved": "2d0c5f4f27d32613833de878", "click": "6c8b05e678258ab5a1f0242b"}}','{"matches": "6:42397245710031120525", "recall_curves": "4:49168297853323819490", "recall_metrics": "4:23685695886662795658", "recall_misses": "2:23693066871294193713", "recall_providers": "1:7533128682597880289"}',4,6,1,'2026-12-31 21:28:40.990630');
INSERT INTO "recall_units" VALUES('test','2026-03-07','funnel','retrieved','(all)','published',NULL,NULL,NULL,'ffea3038a01a3d51811c91fd','',1,'2026-03-07',NULL,'{"recall_funnel": "2:28523923867387385568"}',NULL,NULL,1,'2026-12-31 21:28:40.990630');
INSERT INTO "recall_units" VALUES('test','2026-03-07','dataset','retrieved','(all)','published',NULL,NULL,NULL,'4fcd6958e33a3c141406b646','',1,'2026-03-07',NULL,'{"recall_dataset": "6:65382039754172358339"}',NULL,NULL,2,'2026-12-31 21:28:45.011338');
INSERT INTO "recall_units" VALUES('test','2026-03-07','volume','retrieved','(all)','published',NULL,NULL,NULL,'354b0d78e0b0e7fb616b5d07','',1,'2026-03-07',NULL,'{"recall_volumes": "2:26287042082861599745"}',NULL,NULL,1,'2026-12-31 21:28:40.990630');
INSERT INTO "recall_units" VALUES('test','2026-03-07','volume','click','(all)','published',NULL,NULL,NULL,'d348e7f48e1b65d00793c246','',1,'2026-03-07',NULL,'{"recall_volumes": "1:1403401671724290887"}',NULL,NULL,1,'2026-12-31 21:28:40.990630');
INSERT INTO "recall_units" VALUES('test','2026-03-07','volume','reply','(all)','published',NULL,NULL,NULL,'b033e93b311fe800cbefffd0','',1,'2026-03-07',NULL,'{"recall_volumes": "1:9547976371518501672"}',NULL,NULL,1,'2026-12-31 21:28:40.990630');
INSERT INTO "recall_units" VALUES('test','2026-03-04','forward','sent','reply','skipped','The log sent does not exist on 2026-03-03.','sent','2026-03-03',NULL,NULL,NULL,'2026-03-07',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "recall_units" VALUES('test','2026-03-04','forward','retrieved','reply','published',NULL,NULL,NULL,'f523daab2634b8071ae25aed','fff018139449c89025edaff9:92ea725199c0020698635e23',1,'2026-03-07',NULL,'{"recall_metrics": "4:14558411436695228842", "recall_precision": "2:27856757972396473777"}',1,2,1,'2026-12-31 21:28:40.990630');
INSERT INTO "recall_units" VALUES('test','2026-03-06','forward','sent','(all)','skipped','The log sent does not exist on 2026-03-05.','sent','2026-03-05',NULL,NULL,NULL,'2026-03-07',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "recall_units" VALUES('test','2026-03-06','forward','retrieved','(all)','published',NULL,NULL,NULL,'8431ce98d9f222ab93150bc4','58e5787efa46d2c61a3c1b09:ae3ddb464415ddc4e043b78c',1,'2026-03-07',NULL,'{"recall_metrics": "4:38621371204438769535", "recall_precision": "2:21957665112434598330"}',4,12,1,'2026-12-31 21:28:40.990630');
INSERT INTO "recall_units" VALUES('test','2026-03-06','backward','sent','reply','skipped','The log sent does not exist on 2026-03-05.','sent','2026-03-05',NULL,NULL,NULL,'2026-03-08',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "recall_units" VALUES('test','2026-03-08','backward','sent','(all)','skipped','The log sent does not exist on 2026-03-07.','sent','2026-03-07',NULL,NULL,NULL,'2026-03-08',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "recall_units" VALUES('test','2026-03-06','backward','retrieved','reply','published',NULL,NULL,NULL,'06659f732d8c0fdc932fdcbb','fff018139449c89025edaff9:92ea725199c0020698635e23',1,'2026-03-08','{"matches": ["matches/943d0fd4a284ed84ff4242d6", "dd00549cfa05e62788dc1db2", "8e41a506d1fd54cd225a577d", {"785c3d926dc78692cde02150535df216b49cca19f39ec5bf": ["events/a40c5493b0376243a278fdae"]}], "touches": ["touches/08f8d3b67564c3c04bec6d77", "fa2292e787f028082888edf5", {"2026-03-05": "4:2a8f7dea045ff64e3", "2026-03-06": "4:286c775ca3ccb0906"}], "volumes": "volumes/7c977f1b4a1dc3474ff210a4", "signals": ["signals/d40eb42060f30f99543f90e4", "dd00549cfa05e62788dc1db2"], "providers": ["p"], "dimensions": ["locale"], "rank_cutoffs": [], "rules": "a6d08b27adecb72b2d927a97", "logs": {"retrieved": "fb6927d1425c4d1b8533cf57", "click": "2a540ade93c531fa73d6c160", "reply": "36ffa3f2d4cb37478ed7828e"}}','{"recall_delays": "1:1605899599179153099", "recall_metrics": "4:29345952707892869982", "recall_providers": "1:9977056915202558676"}',1,1,1,'2026-12-31 21:28:43.173894');
INSERT INTO "recall_units" VALUES('test','2026-03-06','funnel','retrieved','reply','published',NULL,NULL,NULL,'f99a1802df10b611851eeb4d','',1,'2026-03-08',NULL,'{"recall_funnel": "2:23187374906566519100"}',NULL,NULL,1,'2026-12-31 21:28:43.173894');
INSERT INTO "recall_units" VALUES('test','2026-03-08','backward','retrieved','(all)','published',NULL,NULL,NULL,'58e1dcfe973d222aa70abb46','58e5787efa46d2c61a3c1b09:ae3ddb464415ddc4e043b78c',1,'2026-03-08','{"matches": ["matches/bcf845b384932f0ed5919880", "298eff3fb791fc8a7e4ee7d3", "849006c2510544a995b4d471", {"785c3d926dc78692cde02150535df216b49cca19f39ec5bf": ["events/a40c5493b0376243a278fdae"]}], "touches": ["touches/f37d428570717ee103bf3d3b", "b6bbffacbc275be054160f86", {"2026-03-07": "4:da491bc0f693e3fa", "2026-03-08": "4:1b7a8892b73bb510e"}], "volumes": "volumes/7f9b416c4c0e6b4c13195b98", "signals": null, "providers": ["p"], "dimensions": ["locale"], "rank_cutoffs": [], "rules": "a6d08b27adecb72b2d927a97", "logs": {"retrieved": "5fd70b5bb7c34900326847f5", "click": "c19b9edaa524089effdf7f9d"}}','{"matches": "6:40420435433222965654", "recall_curves": "4:54421417021624300014", "recall_metrics": "4:32378639922170531323", "recall_misses": "2:15149130533301677168", "recall_providers": "1:16233146157027238333"}',4,6,1,'2026-12-31 21:28:43.173894');
INSERT INTO "recall_units" VALUES('test','2026-03-08','funnel','retrieved','(all)','published',NULL,NULL,NULL,'ae26e64f310d54045d34eae8','',1,'2026-03-08',NULL,'{"recall_funnel": "2:29807293795309157034"}',NULL,NULL,1,'2026-12-31 21:28:43.173894');
INSERT INTO "recall_units" VALUES('test','2026-03-08','dataset','retrieved','(all)','published',NULL,NULL,NULL,'c38f5b8d55a5c7d228d36d0c','',1,'2026-03-08',NULL,'{"recall_dataset": "6:47476940498637555966"}',NULL,NULL,2,'2026-12-31 21:28:46.865627');
INSERT INTO "recall_units" VALUES('test','2026-03-08','volume','retrieved','(all)','published',NULL,NULL,NULL,'1f721e516a450459a9b4b999','',1,'2026-03-08',NULL,'{"recall_volumes": "2:20904336375722000737"}',NULL,NULL,1,'2026-12-31 21:28:43.173894');
INSERT INTO "recall_units" VALUES('test','2026-03-08','volume','click','(all)','published',NULL,NULL,NULL,'841ef2008960d040a36bf0d4','',1,'2026-03-08',NULL,'{"recall_volumes": "1:3616954787613204528"}',NULL,NULL,1,'2026-12-31 21:28:43.173894');
INSERT INTO "recall_units" VALUES('test','2026-03-08','volume','reply','(all)','published',NULL,NULL,NULL,'8a7d0683011df18de1a44658','',1,'2026-03-08',NULL,'{"recall_volumes": "1:12180936180337903332"}',NULL,NULL,1,'2026-12-31 21:28:43.173894');
INSERT INTO "recall_units" VALUES('test','2026-03-05','forward','sent','reply','skipped','The log sent does not exist on 2026-03-04.','sent','2026-03-04',NULL,NULL,NULL,'2026-03-08',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "recall_units" VALUES('test','2026-03-07','forward','sent','(all)','skipped','The log sent does not exist on 2026-03-06.','sent','2026-03-06',NULL,NULL,NULL,'2026-03-08',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "recall_units" VALUES('test','2026-03-05','forward','retrieved','reply','published',NULL,NULL,NULL,'27e0dcf9f38fde9d1d6a26f0','fff018139449c89025edaff9:92ea725199c0020698635e23',1,'2026-03-08',NULL,'{"recall_metrics": "4:46701754630093840737", "recall_precision": "2:8786416685639380746"}',1,2,1,'2026-12-31 21:28:43.173894');
INSERT INTO "recall_units" VALUES('test','2026-03-07','forward','retrieved','(all)','published',NULL,NULL,NULL,'b0a7a20246966f4e5ede065a','58e5787efa46d2c61a3c1b09:ae3ddb464415ddc4e043b78c',1,'2026-03-08',NULL,'{"recall_metrics": "4:40093310105035800247", "recall_precision": "2:16132758630119656917"}',4,12,1,'2026-12-31 21:28:43.173894');
INSERT INTO "recall_units" VALUES('test','2026-03-07','backward','sent','reply','skipped','The log sent does not exist on 2026-03-06.','sent','2026-03-06',NULL,NULL,NULL,'2026-03-09',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "recall_units" VALUES('test','2026-03-09','backward','sent','(all)','skipped','The log sent does not exist on 2026-03-08.','sent','2026-03-08',NULL,NULL,NULL,'2026-03-09',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "recall_units" VALUES('test','2026-03-07','backward','retrieved','reply','published',NULL,NULL,NULL,'bb4b908d75aa2e8a49c50d9f','fff018139449c89025edaff9:92ea725199c0020698635e23',1,'2026-03-09','{"matches": ["matches/48f63677b3132c41f84be755", "67af7ffe9ec490d61584d090", "38c19a58ee8cbc9f23aabef3", {"785c3d926dc78692cde02150535df216b49cca19f39ec5bf": ["events/a40c5493b0376243a278fdae"]}], "touches": ["touches/78ae3ff5b0de5a584120f232", "3ab5b51bcf3ba642693195d2", {"2026-03-06": "4:286c775ca3ccb0906", "2026-03-07": "4:da491bc0f693e3fa"}], "volumes": "volumes/b31e96fde002de1a5d941f45", "signals": ["signals/7ffc41d72f48886887c1a3a8", "67af7ffe9ec490d61584d090"], "providers": ["p"], "dimensions": ["locale"], "rank_cutoffs": [], "rules": "a6d08b27adecb72b2d927a97", "logs": {"retrieved": "2d0c5f4f27d32613833de878", "click": "6c8b05e678258ab5a1f0242b", "reply": "cb00bffd7be501f03fc7cb80"}}','{"recall_delays": "1:17497229652709175069", "recall_metrics": "4:35026443579997907337", "recall_providers": "1:13957039275964926657"}',1,1,1,'2026-12-31 21:28:45.011338');
INSERT INTO "recall_units" VALUES('test','2026-03-07','funnel','retrieved','reply','published',NULL,NULL,NULL,'825aeae2f00567fb75302c37','',1,'2026-03-09',NULL,'{"recall_funnel": "2:13396935420092648025"}',NULL,NULL,1,'2026-12-31 21:28:45.011338');
INSERT INTO "recall_units" VALUES('test','2026-03-09','backward','retrieved','(all)','published',NULL,NULL,NULL,'746ca324787ccfc056665d33','58e5787efa46d2c61a3c1b09:ae3ddb464415ddc4e043b78c',1,'2026-03-09','{"matches": ["matches/395a16c486879ab422ef826d", "be6241ce0684b1f641d055d7", "8853d8acbf2e16b77c4b6818", {"785c3d926dc78692cde02150535df216b49cca19f39ec5bf": ["events/a40c5493b0376243a278fdae"]}], "touches": ["touches/75b76dae342be94561784894", "031e9a4b1f6d95d66448e5f5", {"2026-03-08": "4:1b7a8892b73bb510e", "2026-03-09": "4:2098769b0c8e17fcb"}], "volumes": "volumes/e1be584f0adefb98f3a7c776", "signals": null, "providers": ["p"], "dimensions": ["locale"], "rank_cutoffs": [], "rules": "a6d08b27adecb72b2d927a97", "logs": {"retrieved": "ccaaa90ebb08f00e8cd6c1a4", "click": "de36e040eb3a14ecc6953c93"}}','{"matches": "6:38342944169010922649", "recall_curves": "4:35500650532321594751", "recall_metrics": "4:33681632618354615684", "recall_misses": "2:18982566193026922309", "recall_providers": "1:2319836059324225913"}',4,6,1,'2026-12-31 21:28:45.011338');
INSERT INTO "recall_units" VALUES('test','2026-03-09','funnel','retrieved','(all)','published',NULL,NULL,NULL,'12b444ab48671b31b6757fd2','',1,'2026-03-09',NULL,'{"recall_funnel": "2:18277634200354052769"}',NULL,NULL,1,'2026-12-31 21:28:45.011338');
INSERT INTO "recall_units" VALUES('test','2026-03-09','dataset','retrieved','(all)','published',NULL,NULL,NULL,'16fa7ed997c016304b932e1f','',1,'2026-03-09',NULL,'{"recall_dataset": "6:64581371967196881751"}',NULL,NULL,1,'2026-12-31 21:28:45.011338');
INSERT INTO "recall_units" VALUES('test','2026-03-09','volume','retrieved','(all)','published',NULL,NULL,NULL,'c5d867c48186534c6060fdcf','',1,'2026-03-09',NULL,'{"recall_volumes": "2:27243748575622563489"}',NULL,NULL,1,'2026-12-31 21:28:45.011338');
INSERT INTO "recall_units" VALUES('test','2026-03-09','volume','click','(all)','published',NULL,NULL,NULL,'c640f158e2a181bf14c904c7','',1,'2026-03-09',NULL,'{"recall_volumes": "1:14448856524417436438"}',NULL,NULL,1,'2026-12-31 21:28:45.011338');
INSERT INTO "recall_units" VALUES('test','2026-03-09','volume','reply','(all)','published',NULL,NULL,NULL,'36b6ecae6380186c5fc949d6','',1,'2026-03-09',NULL,'{"recall_volumes": "1:1567592799392782245"}',NULL,NULL,1,'2026-12-31 21:28:45.011338');
INSERT INTO "recall_units" VALUES('test','2026-03-06','forward','sent','reply','skipped','The log sent does not exist on 2026-03-05.','sent','2026-03-05',NULL,NULL,NULL,'2026-03-09',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "recall_units" VALUES('test','2026-03-08','forward','sent','(all)','skipped','The log sent does not exist on 2026-03-07.','sent','2026-03-07',NULL,NULL,NULL,'2026-03-09',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "recall_units" VALUES('test','2026-03-06','forward','retrieved','reply','published',NULL,NULL,NULL,'d4086761b4f06a15b31bf83e','fff018139449c89025edaff9:92ea725199c0020698635e23',1,'2026-03-09',NULL,'{"recall_metrics": "4:51589028063322934823", "recall_precision": "2:29906406726218044332"}',1,2,1,'2026-12-31 21:28:45.011338');
INSERT INTO "recall_units" VALUES('test','2026-03-08','forward','retrieved','(all)','published',NULL,NULL,NULL,'d55a4fd6712810f02bda7e75','58e5787efa46d2c61a3c1b09:ae3ddb464415ddc4e043b78c',1,'2026-03-09',NULL,'{"recall_metrics": "4:29689818655843424765", "recall_precision": "2:20694336148773883421"}',4,12,1,'2026-12-31 21:28:45.011338');
INSERT INTO "recall_units" VALUES('test','2026-03-08','backward','sent','reply','skipped','The log sent does not exist on 2026-03-07.','sent','2026-03-07',NULL,NULL,NULL,'2026-03-10',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "recall_units" VALUES('test','2026-03-10','backward','sent','(all)','blocked','s/2026-03-09.csv: 1 of 1 rows are rejected. Row 2 has the time ''ann@mail.test'', which is unreadable or ambiguous. Set the log''s time_format in strptime''s codes, as in ''%d/%m/%Y %H:%M'' or ''%m/%d/%Y %I:%M:%S %p''.','sent','2026-03-09',NULL,NULL,NULL,'2026-03-10',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "recall_units" VALUES('test','2026-03-08','backward','retrieved','reply','published',NULL,NULL,NULL,'35a53c0127c3d06b0d8d8cf3','fff018139449c89025edaff9:92ea725199c0020698635e23',1,'2026-03-10','{"matches": ["matches/bcf845b384932f0ed5919880", "298eff3fb791fc8a7e4ee7d3", "849006c2510544a995b4d471", {"785c3d926dc78692cde02150535df216b49cca19f39ec5bf": ["events/a40c5493b0376243a278fdae"]}], "touches": ["touches/f37d428570717ee103bf3d3b", "b6bbffacbc275be054160f86", {"2026-03-07": "4:da491bc0f693e3fa", "2026-03-08": "4:1b7a8892b73bb510e"}], "volumes": "volumes/7f9b416c4c0e6b4c13195b98", "signals": ["signals/73e1c899ecaea63036267fd8", "298eff3fb791fc8a7e4ee7d3"], "providers": ["p"], "dimensions": ["locale"], "rank_cutoffs": [], "rules": "a6d08b27adecb72b2d927a97", "logs": {"retrieved": "5fd70b5bb7c34900326847f5", "click": "c19b9edaa524089effdf7f9d", "reply": "3d8b5413b68ce1829c16beec"}}','{"recall_delays": "1:14425661508391026845", "recall_metrics": "4:47137703510477514473", "recall_providers": "1:17228524611046516388"}',1,1,1,'2026-12-31 21:28:46.865627');
INSERT INTO "recall_units" VALUES('test','2026-03-08','funnel','retrieved','reply','published',NULL,NULL,NULL,'49c78ae70789d695eb19b5a8','',1,'2026-03-10',NULL,'{"recall_funnel": "2:11417371968196559112"}',NULL,NULL,1,'2026-12-31 21:28:46.865627');
INSERT INTO "recall_units" VALUES('test','2026-03-10','backward','retrieved','(all)','published',NULL,NULL,NULL,'34461fad18e00a9877ff352b','58e5787efa46d2c61a3c1b09:ae3ddb464415ddc4e043b78c',1,'2026-03-10','{"matches": ["matches/34da239408e43064102e1b9d", "e3e40e38678b4cf9cc8a8d26", "bbc0d0bf9b7a1d99bbc514cf", {"785c3d926dc78692cde02150535df216b49cca19f39ec5bf": ["events/a40c5493b0376243a278fdae"]}], "touches": ["touches/3886586cd87c2c49039a5b64", "90540e1983968df423a97198", {"2026-03-09": "4:2098769b0c8e17fcb", "2026-03-10": "4:1078cdfc83b3684b6"}], "volumes": "volumes/6a9697c7bb5f00979bfd4c19", "signals": null, "providers": ["p"], "dimensions": ["locale"], "rank_cutoffs": [], "rules": "a6d08b27adecb72b2d927a97", "logs": {"retrieved": "0e64d1d9d883ca2733888747", "click": "fd88cfaa1ba1fd1a038905f3"}}','{"matches": "6:42403382046688618364", "recall_curves": "4:38578804279964604785", "recall_metrics": "4:38805295498456974929", "recall_misses": "2:14642155566695220800", "recall_providers": "1:3437840335654234491"}',4,6,1,'2026-12-31 21:28:46.865627');
INSERT INTO "recall_units" VALUES('test','2026-03-10','funnel','retrieved','(all)','published',NULL,NULL,NULL,'35629765fc3b070f41a6361f','',1,'2026-03-10',NULL,'{"recall_funnel": "2:23768796355765270037"}',NULL,NULL,1,'2026-12-31 21:28:46.865627');
INSERT INTO "recall_units" VALUES('test','2026-03-10','dataset','retrieved','(all)','published',NULL,NULL,NULL,'88340b31d06bab39cba85a27','',1,'2026-03-10',NULL,'{"recall_dataset": "6:47289667940718813463"}',NULL,NULL,1,'2026-12-31 21:28:46.865627');
INSERT INTO "recall_units" VALUES('test','2026-03-10','volume','retrieved','(all)','published',NULL,NULL,NULL,'4f47864223c752616f72b750','',1,'2026-03-10',NULL,'{"recall_volumes": "2:29737415364216978047"}',NULL,NULL,1,'2026-12-31 21:28:46.865627');
INSERT INTO "recall_units" VALUES('test','2026-03-10','volume','click','(all)','published',NULL,NULL,NULL,'c2d09a969a77bd443d403ba4','',1,'2026-03-10',NULL,'{"recall_volumes": "1:11304416825541917250"}',NULL,NULL,1,'2026-12-31 21:28:46.865627');
INSERT INTO "recall_units" VALUES('test','2026-03-10','volume','reply','(all)','published',NULL,NULL,NULL,'88b7e2d3df0d5a315e95d7fc','',1,'2026-03-10',NULL,'{"recall_volumes": "1:7821114902067130883"}',NULL,NULL,1,'2026-12-31 21:28:46.865627');
INSERT INTO "recall_units" VALUES('test','2026-03-07','forward','sent','reply','skipped','The log sent does not exist on 2026-03-06.','sent','2026-03-06',NULL,NULL,NULL,'2026-03-10',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "recall_units" VALUES('test','2026-03-09','forward','sent','(all)','skipped','The log sent does not exist on 2026-03-08.','sent','2026-03-08',NULL,NULL,NULL,'2026-03-10',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "recall_units" VALUES('test','2026-03-07','forward','retrieved','reply','published',NULL,NULL,NULL,'da60c8c5fd4a78e387e72b3a','fff018139449c89025edaff9:92ea725199c0020698635e23',1,'2026-03-10',NULL,'{"recall_metrics": "4:54685239263518854394", "recall_precision": "2:17971633100449104537"}',1,2,1,'2026-12-31 21:28:46.865627');
INSERT INTO "recall_units" VALUES('test','2026-03-09','forward','retrieved','(all)','published',NULL,NULL,NULL,'2e913d403792a59786f03104','58e5787efa46d2c61a3c1b09:ae3ddb464415ddc4e043b78c',1,'2026-03-10',NULL,'{"recall_metrics": "4:28275252686679345359", "recall_precision": "2:15594555335543526666"}',4,12,1,'2026-12-31 21:28:46.865627');
CREATE TABLE recall_volumes (
	recommender TEXT NOT NULL, 
	day DATE NOT NULL, 
	log TEXT NOT NULL, 
	provider TEXT NOT NULL, 
	event_count BIGINT NOT NULL, 
	pairs BIGINT NOT NULL, 
	users BIGINT NOT NULL, 
	unmatched BIGINT, 
	PRIMARY KEY (recommender, day, log, provider)
);
INSERT INTO "recall_volumes" VALUES('test','2026-03-02','click','(all)',6,6,6,NULL);
INSERT INTO "recall_volumes" VALUES('test','2026-03-02','retrieved','p',4,4,4,NULL);
INSERT INTO "recall_volumes" VALUES('test','2026-03-02','retrieved','(all)',4,4,4,NULL);
INSERT INTO "recall_volumes" VALUES('test','2026-03-02','reply','(all)',1,1,1,0);
INSERT INTO "recall_volumes" VALUES('test','2026-03-03','click','(all)',6,6,6,NULL);
INSERT INTO "recall_volumes" VALUES('test','2026-03-03','retrieved','p',4,4,4,NULL);
INSERT INTO "recall_volumes" VALUES('test','2026-03-03','retrieved','(all)',4,4,4,NULL);
INSERT INTO "recall_volumes" VALUES('test','2026-03-03','reply','(all)',1,1,1,0);
INSERT INTO "recall_volumes" VALUES('test','2026-03-04','retrieved','p',4,4,4,NULL);
INSERT INTO "recall_volumes" VALUES('test','2026-03-04','retrieved','(all)',4,4,4,NULL);
INSERT INTO "recall_volumes" VALUES('test','2026-03-04','click','(all)',6,6,6,NULL);
INSERT INTO "recall_volumes" VALUES('test','2026-03-04','reply','(all)',1,1,1,0);
INSERT INTO "recall_volumes" VALUES('test','2026-03-05','retrieved','p',4,4,4,NULL);
INSERT INTO "recall_volumes" VALUES('test','2026-03-05','retrieved','(all)',4,4,4,NULL);
INSERT INTO "recall_volumes" VALUES('test','2026-03-05','reply','(all)',1,1,1,0);
INSERT INTO "recall_volumes" VALUES('test','2026-03-05','click','(all)',6,6,6,NULL);
INSERT INTO "recall_volumes" VALUES('test','2026-03-06','reply','(all)',1,1,1,0);
INSERT INTO "recall_volumes" VALUES('test','2026-03-06','retrieved','p',4,4,4,NULL);
INSERT INTO "recall_volumes" VALUES('test','2026-03-06','retrieved','(all)',4,4,4,NULL);
INSERT INTO "recall_volumes" VALUES('test','2026-03-06','click','(all)',6,6,6,NULL);
INSERT INTO "recall_volumes" VALUES('test','2026-03-07','retrieved','p',4,4,4,NULL);
INSERT INTO "recall_volumes" VALUES('test','2026-03-07','retrieved','(all)',4,4,4,NULL);
INSERT INTO "recall_volumes" VALUES('test','2026-03-07','click','(all)',6,6,6,NULL);
INSERT INTO "recall_volumes" VALUES('test','2026-03-07','reply','(all)',1,1,1,0);
INSERT INTO "recall_volumes" VALUES('test','2026-03-08','click','(all)',6,6,6,NULL);
INSERT INTO "recall_volumes" VALUES('test','2026-03-08','reply','(all)',1,1,1,0);
INSERT INTO "recall_volumes" VALUES('test','2026-03-08','retrieved','p',4,4,4,NULL);
INSERT INTO "recall_volumes" VALUES('test','2026-03-08','retrieved','(all)',4,4,4,NULL);
INSERT INTO "recall_volumes" VALUES('test','2026-03-09','retrieved','p',4,4,4,NULL);
INSERT INTO "recall_volumes" VALUES('test','2026-03-09','retrieved','(all)',4,4,4,NULL);
INSERT INTO "recall_volumes" VALUES('test','2026-03-09','click','(all)',6,6,6,NULL);
INSERT INTO "recall_volumes" VALUES('test','2026-03-09','reply','(all)',1,1,1,0);
INSERT INTO "recall_volumes" VALUES('test','2026-03-10','retrieved','(all)',4,4,4,NULL);
INSERT INTO "recall_volumes" VALUES('test','2026-03-10','retrieved','p',4,4,4,NULL);
INSERT INTO "recall_volumes" VALUES('test','2026-03-10','click','(all)',6,6,6,NULL);
INSERT INTO "recall_volumes" VALUES('test','2026-03-10','reply','(all)',1,1,1,0);
CREATE INDEX recall_checks_by_day ON recall_checks (recommender, day);
CREATE INDEX recall_dataset_by_user ON recall_dataset (recommender, user_id);
CREATE INDEX recall_metrics_by_series ON recall_metrics (recommender, direction, dimension, stage, signal, provider, day);
CREATE INDEX recall_restatements_by_day ON recall_restatements (recommender, day);
CREATE INDEX recall_volumes_by_series ON recall_volumes (recommender, log, provider, day);
CREATE VIEW recall_daily as -- One row for each day, signal and provider.
select recommender, day, signal, provider, covered, matches, recall, ci_low, ci_high
from recall_metrics
where direction = 'backward' and stage = 'retrieved' and dimension = '(all)';
CREATE VIEW recall_forward as -- One row for each day of retrieval, signal and provider.
select recommender, day, signal, provider, covered, matches, recall, ci_low, ci_high
from recall_metrics
where direction = 'forward' and stage = 'retrieved' and dimension = '(all)';
CREATE VIEW recall_segments as -- One row for each day, signal, provider and segment.
select recommender, day, signal, provider, dimension, segment, covered, matches, recall, ci_low, ci_high
from recall_metrics
where direction = 'backward' and stage = 'retrieved' and dimension <> '(all)';
CREATE VIEW recall_stages as -- One row for each day, signal and stage.
select
    f.recommender, f.day, f.signal, f.stage, f.position, f.matches, f.seen, f.passed,
    f.cumulative_recall, f.share_of_retrieved, f.survival, p.candidates, p.hits, p."precision"
from recall_funnel as f
left join recall_precision as p
    on p.recommender = f.recommender and p.day = f.day and p.signal = f.signal and p.stage = f.stage and p.provider = '(all)'
where f.provider = '(all)';
CREATE VIEW recall_missed as -- One row for each match that no provider covers.
select recommender, day, user_id, item_id, matched_at, miss_reason, item_title, item_age_days, attributes, signals
from recall_dataset
where miss_reason is not null;
CREATE VIEW recall_held as -- One row for each unit of recall that is not simply published.
select recommender, day, kind as direction, stage, signal, status, reason
from recall_units
where status <> 'published' and kind in ('backward', 'forward');
COMMIT;
